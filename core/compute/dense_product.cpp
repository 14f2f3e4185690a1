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

DenseMatrix gramOf(const DenseMatrix& matrix) {
    return multiplied(viewOf(matrix).t(), viewOf(matrix));
}

} // namespace mps
