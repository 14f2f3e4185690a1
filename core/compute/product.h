#pragma once

#include "core/compute/tensor.h"

namespace mps {

// Matrix products by the fastest means that the device has for the type of `left` and `right`. Sums are taken in
// float32, and rounded only where the result's type is narrower.

Tensor product(const Tensor& left, const Tensor& right, at::ScalarType type);
void addProduct(const Tensor& sum, const Tensor& left, const Tensor& right);

/// Multiplications and additions that this thread has asked for so far. Benchmarks set it beside the machine's rate.
double& productOperations();

} // namespace mps
