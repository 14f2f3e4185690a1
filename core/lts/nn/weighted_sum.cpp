#include "core/lts/nn/weighted_sum.h"

#include "core/lts/nn/cpu_rows.h"

namespace mps {
namespace {

MPS_VECTORISED void sumBlock(const std::vector<RowAccess>& terms, const std::vector<double>& weights,
                             const RowAccess sum, int64_t first, int64_t end) {
    std::vector<float> values(sum.width);
    for (int64_t row = first; row < end; ++row) {
        std::ranges::fill(values, 0.0F);
        for (size_t i = 0; i < terms.size(); ++i)
            terms[i].addScaled(row, static_cast<float>(weights[i]), values.data());
        sum.store(row, values.data());
    }
}

} // namespace

Tensor weightedSum(const std::vector<Tensor>& terms, const std::vector<double>& weights) {
    const Tensor& shape = terms.front();
    if (!shape.is_cpu()) {
        const Tensor sum = at::zeros_like(shape, at::kFloat);
        for (size_t i = 0; i < terms.size(); ++i)
            sum.add_(terms[i], weights[i]);
        return sum.to(shape.scalar_type());
    }
    std::vector<RowAccess> rows;
    std::ranges::transform(terms, std::back_inserter(rows), rowAccess);
    Tensor sum = at::empty_like(shape);
    const RowAccess target = rowAccess(sum);
    forEachBlock(sum.size(0),
                 [&](int64_t, int64_t first, int64_t end) { sumBlock(rows, weights, target, first, end); });
    return sum;
}

} // namespace mps
