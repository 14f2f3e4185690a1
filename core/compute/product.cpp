#include "core/compute/product.h"

#include "core/compute/bfloat16_product.h"
#include "core/compute/fixed_point_product.h"

namespace mps {
namespace {

thread_local double operations = 0;

void count(const Tensor& left, const Tensor& right) {
    operations += 2 * static_cast<double>(left.numel()) * static_cast<double>(right.size(1));
}

/// On a CPU Torch rounds such a product to bfloat16, and without the instructions for it is very slow.
bool isOurs(const Tensor& left) {
    return left.is_cpu() && left.scalar_type() == at::kBFloat16;
}

void multiply(const Tensor& result, const Tensor& left, const Tensor& right, bool adds) {
    if (cpuProducts() != CpuProducts::Float32) {
        (cpuProducts() == CpuProducts::BFloat16 ? bfloat16Product : fixedPointProduct)(result, left, right, adds);
        return;
    }
    const Tensor wide = left.to(at::kFloat).mm(right.to(at::kFloat));
    result.copy_(adds ? wide.add_(result) : wide);
}

} // namespace

Tensor product(const Tensor& left, const Tensor& right, at::ScalarType type) {
    count(left, right);
    if (!isOurs(left))
        return left.scalar_type() == type ? left.mm(right) : at::mm(left, right, type);
    Tensor result = at::empty({left.size(0), right.size(1)}, type);
    multiply(result, left, right, false);
    return result;
}

void addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) {
    count(left, right);
    if (isOurs(left))
        multiply(sum, left, right, true);
    else
        sum.addmm_(left, right);
}

double& productOperations() {
    return operations;
}

} // namespace mps
