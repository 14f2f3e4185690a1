#include "core/compute/sparse_operator.h"

#include "core/compute/row_copy.h"
#include "core/compute/row_sums.h"

#include <numeric>

namespace mps {
namespace {

constexpr int shortRow = 32;

std::span<int> numbersOf(const Tensor& tensor) {
    return {tensor.data_ptr<int>(), static_cast<size_t>(tensor.numel())};
}

/// Empty where no row is long.
struct Cuts {
    explicit Cuts(const std::vector<int>& rowStarts) {
        for (size_t row = 1; row < rowStarts.size(); ++row)
            longestRow = std::max(longestRow, rowStarts[row] - rowStarts[row - 1]);
        if (longestRow <= 2 * shortRow)
            return;
        length = std::max(shortRow, static_cast<int>(std::sqrt(longestRow)));
        firstOfRow.push_back(0);
        for (size_t row = 1; row < rowStarts.size(); ++row) {
            const int end = rowStarts[row];
            for (int start = rowStarts[row - 1]; start < end && end - rowStarts[row - 1] > length; start += length) {
                starts.push_back(start);
                ends.push_back(std::min(start + length, end));
            }
            firstOfRow.push_back(static_cast<int>(starts.size()));
        }
    }

    int length = 0;
    int longestRow = 0;
    std::vector<int> starts;
    std::vector<int> ends;
    std::vector<int> firstOfRow;
};

} // namespace

SparseOperator::SparseOperator(const SparseMatrix& matrix, at::Device device)
    : values(upload<float>({matrix.valuePtr(), static_cast<size_t>(matrix.nonZeros())}, device)),
      columnCount(matrix.cols()), startsOnHost(std::make_shared<const std::vector<int>>(
                                      matrix.outerIndexPtr(), matrix.outerIndexPtr() + matrix.rows() + 1)) {
    const Cuts cuts(device.is_cpu() ? std::vector<int>() : *startsOnHost);
    const std::span<const int> ownColumns(matrix.innerIndexPtr(), matrix.nonZeros());
    const std::vector<Tensor> parts =
        uploadTogether<int>({ownColumns, *startsOnHost, cuts.starts, cuts.ends, cuts.firstOfRow}, device);
    columns = parts[0];
    starts = parts[1];
    pieces = {cuts.length, cuts.longestRow, parts[2], parts[3], parts[4]};
}

Tensor SparseOperator::times(const Tensor& dense, at::ScalarType type, bool makesUnitLength) const {
    const Tensor source = dense.contiguous();
    const bool scalesAfterwards = makesUnitLength && !source.is_cpu();
    Tensor result =
        at::empty({rowCount(), source.size(1)}, source.options().dtype(scalesAfterwards ? at::kFloat : type));
    if (source.is_cpu()) {
        copyRows({.links = this, .makesUnitLength = makesUnitLength}, source, result);
        return result;
    }
    RowSums sums(source.device());
    sums.add({DeviceRows(result), {{DeviceRows(source), this}}});
    sums.launch();
    return scalesAfterwards ? converted(unitLongRows(result), type) : result;
}

SparseOperator SparseOperator::rows(std::span<const int> chosen) const {
    const std::vector<int>& from = *startsOnHost;
    std::vector<int> newStarts{0};
    std::vector<int> shifts;
    for (const int row : chosen) {
        shifts.push_back(from[row] - newStarts.back());
        newStarts.push_back(newStarts.back() + from[row + 1] - from[row]);
    }
    SparseOperator part;
    part.starts = upload<int>(newStarts, starts.device());
    part.columnCount = columnCount;
    Tensor entries = at::arange(newStarts.back(), starts.options());
    if (starts.is_cpu()) {
        const std::span numbers = numbersOf(entries);
        for (size_t row = 0; row < chosen.size(); ++row)
            std::iota(numbers.begin() + newStarts[row], numbers.begin() + newStarts[row + 1], from[chosen[row]]);
    } else {
        const Tensor rowOfEntry =
            at::searchsorted(part.starts.slice(0, 1), entries, /*out_int32=*/true, /*right=*/true);
        entries += upload<int>(shifts, starts.device()).index_select(0, rowOfEntry);
    }
    part.columns = columns.index_select(0, entries);
    part.values = values.index_select(0, entries);
    return part;
}

SparseOperator SparseOperator::transposed() const {
    const Eigen::Map<const SparseMatrix> own(rowCount(), columnCount, values.numel(), starts.data_ptr<int>(),
                                             columns.data_ptr<int>(), values.data_ptr<float>());
    return {own.transpose(), at::kCPU};
}

Tensor SparseOperator::dropEmptyColumns() {
    std::vector<int> places(columnCount, -1);
    std::vector<int> kept;
    columns = columns.clone();
    for (int& column : numbersOf(columns)) {
        if (places[column] < 0) {
            places[column] = static_cast<int>(kept.size());
            kept.push_back(column);
        }
        column = places[column];
    }
    columnCount = std::ssize(kept);
    return upload<int>(kept, at::kCPU);
}

} // namespace mps
