#include "core/lts/nn/adagrad.h"

#include "core/compute/cpu_rows.h"

namespace mps {
namespace {

struct AdagradPass {
    RowAccess table;
    RowAccess gradient;
    const int* rows;
    float* squares;
    float rate;
    float leastSquare;
};

MPS_VECTORISED void stepBlock(const AdagradPass pass, int64_t first, int64_t end) {
    const int64_t width = pass.table.width;
    std::vector<float> values(width);
    for (int64_t place = first; place < end; ++place) {
        pass.table.prefetch(pass.rows[std::min(place + 4, end - 1)]);
        const int row = pass.rows[place];
        pass.gradient.load(place, values.data());
        pass.squares[row] += sumOfSquares(values.data(), width) / static_cast<float>(width);
        pass.table.load(row, values.data());
        pass.gradient.addScaled(place, -pass.rate / std::sqrt(pass.squares[row] + pass.leastSquare), values.data());
        pass.table.store(row, values.data());
    }
}

} // namespace

void RowAdagrad::stepOnGpu(const Tensor& rows, const Tensor& gradient) const {
    squares.index_add_(0, rows, gradient.square().mean(1, true));
    table.index_add_(0, rows, squares.index_select(0, rows).add_(floor * floor).rsqrt_().mul(gradient), -rate);
}

void RowAdagrad::stepOnCpu(const Tensor& rows, const Tensor& gradient) const {
    const AdagradPass pass{rowAccess(table),          rowAccess(gradient),      rows.const_data_ptr<int>(),
                           squares.data_ptr<float>(), static_cast<float>(rate), static_cast<float>(floor * floor)};
    forEachBlock(rows.numel(), [&](int64_t, int64_t first, int64_t end) { stepBlock(pass, first, end); });
}

} // namespace mps
