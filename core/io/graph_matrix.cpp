#include "core/io/graph_matrix.h"

#include "core/base/text.h"
#include "core/io/unpack.h"

namespace mps {

void requireMatrixSize(const std::string& fileName, int64_t fileBytes, double rows, double columns, double values) {
    constexpr double bytesOfNode = 50;
    if (std::isnan(rows + columns) || std::min(rows, columns) < 0 ||
        std::max(rows, columns) > 16.0 * maximumNumberedNodes)
        throw InputError(Text::tr("{0} has a matrix with more than {1} rows or columns, which is the limit.")
                             .with(fileName, 16 * maximumNumberedNodes));
    requireUnpackedSize(fileName, fileBytes,
                        static_cast<int64_t>(std::min(bytesOfNode * (rows + columns) + sizeof(float) * values, 1e18)));
}

} // namespace mps
