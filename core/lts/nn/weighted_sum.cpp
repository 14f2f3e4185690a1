#include "core/lts/nn/weighted_sum.h"

#include "core/compute/cpu_rows.h"
#include "core/compute/row_sums.h"

namespace mps {
namespace {

MPS_VECTORISED void sumBlock(const std::vector<RowAccess>& terms, const float* weights, const RowAccess sum,
                             int64_t first, int64_t end) {
    std::vector<float> values(sum.width);
    for (int64_t row = first; row < end; ++row) {
        std::ranges::fill(values, 0.0F);
        for (size_t i = 0; i < terms.size(); ++i)
            terms[i].addScaled(row, weights[i], values.data());
        sum.store(row, values.data());
    }
}

} // namespace

Tensor weightedSum(const std::vector<Tensor>& terms, const Tensor& weights) {
    const Tensor& shape = terms.front();
    const auto* factors = weights.const_data_ptr<float>();
    Tensor sum = at::empty_like(shape);
    if (!shape.is_cpu()) {
        RowSum whole{DeviceRows(sum)};
        for (size_t i = 0; i < terms.size(); ++i)
            whole.terms.push_back({.source = DeviceRows(terms[i]), .scale = factors + i});
        RowSums sums(shape.device());
        sums.add(whole);
        sums.launch();
        return sum;
    }
    std::vector<RowAccess> rows;
    std::ranges::transform(terms, std::back_inserter(rows), rowAccess);
    const RowAccess target = rowAccess(sum);
    forEachBlock(sum.size(0),
                 [&](int64_t, int64_t first, int64_t end) { sumBlock(rows, factors, target, first, end); });
    return sum;
}

} // namespace mps
