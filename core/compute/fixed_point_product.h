#pragma once

#include "core/compute/tensor.h"

namespace mps {

/// result = left · right, or result += it, for a CPU with AVX2, which multiplies twice as many 16-bit integers a
/// cycle as floats. Each run of 512 values along the sum is rounded to 12 bits under a scale of its own, so a
/// product is as exact as one in bfloat16. The result does not depend on the number of threads.
void fixedPointProduct(const Tensor& result, const Tensor& left, const Tensor& right, bool adds);

} // namespace mps
