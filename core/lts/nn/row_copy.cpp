#include "core/lts/nn/row_copy.h"

#include "core/lts/nn/cpu_rows.h"

namespace mps {
namespace {

constexpr int64_t rowsAhead = 6;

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
    HashedDropout dropout;
    const int* targetRows;
    bool adds;
};

void gather(const CopyPass& pass, int64_t row, int64_t end, float* values) {
    if (!pass.starts) {
        if (const int64_t next = row + rowsAhead; pass.rows && next < end && (!pass.scales || pass.scales[next] != 0))
            pass.source.prefetch(pass.rows[next]);
        pass.source.load(pass.rows ? pass.rows[row] : row, values);
        return;
    }
    std::fill_n(values, pass.source.width, 0.0F);
    for (int64_t link = pass.starts[row]; link < pass.starts[row + 1]; ++link) {
        if (link + rowsAhead < pass.starts[end])
            pass.source.prefetch(pass.rows[link + rowsAhead]);
        pass.source.addScaled(pass.rows[link], pass.weights[link], values);
    }
}

MPS_VECTORISED void copyBlock(const CopyPass pass, int64_t first, int64_t end) {
    const int64_t width = pass.source.width;
    std::vector<float> buffer(width);
    float* values = buffer.data();
    for (int64_t row = first; row < end; ++row) {
        float scale = pass.scale * (pass.scales ? pass.scales[row] : 1);
        if (scale == 0 || (pass.starts && pass.starts[row] == pass.starts[row + 1])) {
            if (!pass.adds)
                pass.target.clear(row);
            continue;
        }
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
        pass.dropout.apply(row, values, width);
        const int64_t targetRow = pass.targetRows ? pass.targetRows[row] : row;
        if (pass.adds)
            pass.target.addScaled(targetRow, 1, values);
        pass.target.store(targetRow, values);
    }
}

/// A weighted embedding bag is a product in compressed rows. Unlike Torch's sparse product it sums in a fixed order.
Tensor sumsOfBags(const Tensor& source, const Tensor& starts, const Tensor& rows, const Tensor& weights) {
    return std::get<0>(at::_embedding_bag_forward_only(source, rows, starts, /*scale_grad_by_freq=*/false, /*mode=*/0,
                                                       /*sparse=*/false, weights, /*include_last_offset=*/true));
}

Tensor sumsOverLinks(const SparseOperator& links, const Tensor& source) {
    const Tensor wide = source.to(at::kFloat).contiguous();
    if (links.values.numel() == 0)
        return at::zeros({links.rowCount(), source.size(1)}, wide.options());
    if (!links.pieceStarts.defined())
        return sumsOfBags(wide, links.starts, links.columns, links.values);
    const Tensor pieces = sumsOfBags(wide, links.pieceStarts, links.columns, links.values);
    return sumsOfBags(pieces, links.firstPieces, at::arange(pieces.size(0), links.columns.options()), {});
}

} // namespace

void stock::copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target) {
    Tensor values = copy.links            ? sumsOverLinks(*copy.links, source)
                    : copy.rows.defined() ? source.index_select(0, copy.rows)
                                          : source;
    if (copy.makesUnitLength) {
        const Tensor lengths = at::linalg_vector_norm(values.to(at::kFloat), 2, {1}, true);
        values = values * (lengths > 1).div(lengths.clamp_min(1));
    }
    if (copy.scales.defined())
        values = values * copy.scales.unsqueeze(1);
    values = dropped(values, copy.dropout, copy.dropoutSeed);
    if (copy.targetRows.defined())
        target.index_add_(0, copy.targetRows, values.to(target.scalar_type()), copy.scale);
    else if (copy.adds)
        target.add_(values, copy.scale);
    else
        target.copy_(copy.scale == 1 ? values : values * copy.scale);
}

void fused::copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target) {
    const CopyPass pass{.source = rowAccess(source),
                        .target = rowAccess(target),
                        .starts = copy.links ? dataOf<int>(copy.links->starts) : nullptr,
                        .rows = dataOf<int>(copy.links ? copy.links->columns : copy.rows),
                        .weights = copy.links ? dataOf<float>(copy.links->values) : nullptr,
                        .makesUnitLength = copy.makesUnitLength,
                        .scale = static_cast<float>(copy.scale),
                        .scales = dataOf<float>(copy.scales),
                        .dropout = {copy.dropout, copy.dropoutSeed},
                        .targetRows = dataOf<int>(copy.targetRows),
                        .adds = copy.adds};
    forEachBlock((copy.targetRows.defined() ? copy.targetRows : target).size(0),
                 [&](int64_t, int64_t first, int64_t end) { copyBlock(pass, first, end); });
}

void copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target) {
    (source.is_cpu() ? fused::copyRows : stock::copyRows)(copy, source, target);
}

} // namespace mps
