#include "core/compute/row_copy.h"

#include "core/compute/cpu_rows.h"

namespace mps {
namespace {

constexpr int64_t rowsAhead = 12;

template <typename T>
const T* dataOf(const Tensor& tensor) {
    return tensor.defined() ? tensor.const_data_ptr<T>() : nullptr;
}

struct CopyPass {
    RowAccess source;
    RowAccess target;
    const int* starts; ///< Null without links.
    const int* rows;   ///< For each link, or each row.
    const float* weights;
    bool makesUnitLength;
    float scale;
    const float* scales;
    RowAccess mask;
    const int* targetRows;
    bool adds;
};

/// Sums `Width` columns over a row's links. The sums stay in registers.
template <int64_t Width, typename Value>
void sumOverLinks(const CopyPass& pass, int64_t row, const Value* columns, float* values) {
    std::array<float, Width> sums{};
    for (int64_t link = pass.starts[row]; link < pass.starts[row + 1]; ++link) {
        const Value* source = columns + pass.rows[link] * pass.source.stride;
        const float weight = pass.weights[link];
#pragma GCC unroll 128
        for (int64_t i = 0; i < Width; ++i)
            sums[i] += weight * widened(source[i]);
    }
    std::ranges::copy(sums, values);
}

void gather(const CopyPass& pass, int64_t row, int64_t end, float* values) {
    if (!pass.starts) {
        if (const int64_t next = row + rowsAhead; pass.rows && next < end && (!pass.scales || pass.scales[next] != 0))
            pass.source.prefetch(pass.rows[next]);
        pass.source.load(pass.rows ? pass.rows[row] : row, values);
        return;
    }
    constexpr int64_t wide = 64;
    const int64_t width = pass.source.width;
    const int64_t firstLink = pass.starts[row];
    const int64_t endLink = pass.starts[row + 1];
    if (width % wide == 0 && endLink - firstLink <= 2 * rowsAhead) {
        for (int64_t link = firstLink + rowsAhead; link < std::min<int64_t>(endLink + rowsAhead, pass.starts[end]);
             ++link)
            pass.source.prefetch(pass.rows[link]);
        pass.source.typed([&](const auto* source) {
            for (int64_t column = 0; column < width; column += wide)
                sumOverLinks<wide>(pass, row, source + column, values + column);
        });
        return;
    }
    std::fill_n(values, width, 0.0F);
    for (int64_t link = firstLink; link < endLink; ++link) {
        if (link + rowsAhead < pass.starts[end])
            pass.source.prefetch(pass.rows[link + rowsAhead]);
        pass.source.addScaled(pass.rows[link], pass.weights[link], values);
    }
}

MPS_VECTORISED void copyBlock(const CopyPass pass, int64_t first, int64_t end) {
    const int64_t width = pass.source.width;
    RowBuffers buffers(1, width);
    float* values = buffers[0];
    for (int64_t row = first; row < end; ++row) {
        float scale = pass.scale * (pass.scales ? pass.scales[row] : 1);
        if (scale == 0 || (pass.starts && pass.starts[row] == pass.starts[row + 1])) {
            if (!pass.adds)
                pass.target.clear(row);
            continue;
        }
        if (row + 4 < end)
            pass.target.prefetch(pass.targetRows ? pass.targetRows[row + 4] : row + 4);
        gather(pass, row, end, values);
        if (pass.makesUnitLength) {
            const float length = std::sqrt(sumOfSquares(values, width));
            scale *= length > 1 ? 1 / length : 0;
        }
        if (scale != 1) {
#pragma omp simd
            for (int64_t i = 0; i < width; ++i)
                values[i] *= scale;
        }
        applyMask(pass.mask, row, values);
        const int64_t targetRow = pass.targetRows ? pass.targetRows[row] : row;
        if (pass.adds)
            pass.target.addScaled(targetRow, 1, values);
        pass.target.store(targetRow, values);
    }
}

} // namespace

void copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target) {
    const CopyPass pass{.source = rowAccess(source),
                        .target = rowAccess(target),
                        .starts = copy.links ? dataOf<int>(copy.links->starts) : nullptr,
                        .rows = dataOf<int>(copy.links ? copy.links->columns : copy.rows),
                        .weights = copy.links ? dataOf<float>(copy.links->values) : nullptr,
                        .makesUnitLength = copy.makesUnitLength,
                        .scale = static_cast<float>(copy.scale),
                        .scales = dataOf<float>(copy.scales),
                        .mask = rowAccess(copy.mask),
                        .targetRows = dataOf<int>(copy.targetRows),
                        .adds = copy.adds};
    forEachBlock((copy.targetRows.defined() ? copy.targetRows : target).size(0),
                 [&](int64_t, int64_t first, int64_t end) { copyBlock(pass, first, end); });
}

Tensor unitLongRows(const Tensor& values) {
    const Tensor lengths = at::linalg_vector_norm(values, 2, {1}, true);
    return values * (lengths > 1).div(lengths.clamp_min(1));
}

} // namespace mps
