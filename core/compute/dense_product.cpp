#include "core/compute/dense_product.h"

#include "core/compute/tensor.h"

namespace mps {
namespace {

DenseMatrix multiplied(const Tensor& left, const Tensor& right) {
    DenseMatrix result = DenseMatrix::Zero(left.size(0), right.size(1));
    if (Tensor target = viewOf(result); left.numel() > 0 && right.numel() > 0)
        at::mm_out(target, left, right);
    return result;
}

} // namespace

DenseMatrix times(const DenseMatrix& left, const DenseMatrix& right) {
    return multiplied(viewOf(left), viewOf(right));
}

DenseMatrix productsOfRows(const DenseMatrix& matrix) {
    return multiplied(viewOf(matrix), viewOf(matrix).t());
}

SparseMatrix nearestRows(const DenseMatrix& rows, const DenseMatrix& others, int count) {
    constexpr Eigen::Index productsAtOnce = 4'000'000;
    const Eigen::Index kept = std::min<Eigen::Index>(count, others.rows());
    const Eigen::Index step = productsAtOnce / (others.rows() + 1) + 1;
    SparseRows nearest;
    for (Eigen::Index first = 0; first < rows.rows(); first += step) {
        const Tensor some = viewOf(rows).slice(0, first, first + step);
        const auto [values, columns] = some.mm(viewOf(others).t()).topk(kept);
        for (int64_t row = 0; row < some.size(0); ++row) {
            for (int64_t place = row * kept; place < (row + 1) * kept; ++place)
                if (const float value = values.const_data_ptr<float>()[place]; value > 0)
                    nearest.add(static_cast<int>(columns.const_data_ptr<int64_t>()[place]), value);
            nearest.endRow();
        }
    }
    return nearest.finish(static_cast<int>(others.rows()));
}

DenseMatrix gramOf(const DenseMatrix& matrix) {
    return multiplied(viewOf(matrix).t(), viewOf(matrix));
}

} // namespace mps
