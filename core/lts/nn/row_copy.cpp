#include "core/lts/nn/row_copy.h"

#include "core/lts/nn/cpu_rows.h"

namespace mps {
namespace {

constexpr int64_t rowsAhead = 6;

struct Pass {
    RowAccess source;
    RowAccess target;
    const int* rows;
    const float* scales;
    HashedDropout dropout;
};

MPS_VECTORISED void copyBlock(const Pass pass, int64_t first, int64_t end) {
    std::vector<float> buffer(pass.source.width);
    float* values = buffer.data();
    for (int64_t row = first; row < end; ++row) {
        if (const int64_t next = row + rowsAhead; pass.rows && next < end && (!pass.scales || pass.scales[next] != 0))
            pass.source.prefetch(pass.rows[next]);
        const float scale = pass.scales ? pass.scales[row] : 1;
        if (scale == 0) {
            std::ranges::fill(buffer, 0.0F);
        } else {

            pass.source.load(pass.rows ? pass.rows[row] : row, values);
#pragma omp simd
            for (int64_t i = 0; i < pass.source.width; ++i)
                values[i] *= scale;
            pass.dropout.apply(row, values, pass.source.width);
        }
        pass.target.store(row, values);
    }
}

} // namespace

void stock::copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target) {
    Tensor values = copy.rows.defined() ? source.index_select(0, copy.rows) : source;
    if (copy.scales.defined())
        values = values * copy.scales.unsqueeze(1);
    target.copy_(dropped(values, copy.dropout, copy.dropoutSeed));
}

void fused::copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target) {
    const Pass pass{rowAccess(source),
                    rowAccess(target),
                    copy.rows.defined() ? copy.rows.const_data_ptr<int>() : nullptr,
                    copy.scales.defined() ? copy.scales.const_data_ptr<float>() : nullptr,
                    {copy.dropout, copy.dropoutSeed}};
    forEachBlock(target.size(0), [&](int64_t, int64_t first, int64_t end) { copyBlock(pass, first, end); });
}

void copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target) {
    (source.is_cpu() ? fused::copyRows : stock::copyRows)(copy, source, target);
}

} // namespace mps
