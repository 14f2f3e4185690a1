#include "core/lts/nn/product.h"

#include "core/lts/nn/fixed_point_product.h"

namespace mps {
namespace {

thread_local double operations = 0;

void count(const Tensor& left, const Tensor& right) {
    operations += 2 * static_cast<double>(left.numel()) * static_cast<double>(right.size(1));
}

/// Torch emulates bfloat16 where the CPU lacks it, many times more slowly than float32.
bool isEmulated(const Tensor& left) {
    return left.is_cpu() && left.scalar_type() == at::kBFloat16 && cpuProducts() != CpuProducts::BFloat16;
}

void emulate(const Tensor& result, const Tensor& left, const Tensor& right, bool adds) {
    if (cpuProducts() == CpuProducts::FixedPoint) {
        fixedPointProduct(result, left, right, adds);
        return;
    }
    const Tensor wide = left.to(at::kFloat).mm(right.to(at::kFloat));
    result.copy_(adds ? wide.add_(result) : wide);
}

} // namespace

Tensor product(const Tensor& left, const Tensor& right, at::ScalarType type) {
    count(left, right);
    if (!isEmulated(left))
        return left.mm(right).to(type);
    Tensor result = at::empty({left.size(0), right.size(1)}, type);
    emulate(result, left, right, false);
    return result;
}

void addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) {
    count(left, right);
    if (isEmulated(left))
        emulate(sum, left, right, true);
    else
        sum.addmm_(left, right);
}

double productOperations() {
    return operations;
}

} // namespace mps
