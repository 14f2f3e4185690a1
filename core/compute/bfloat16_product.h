#pragma once

#include "core/compute/tensor.h"

namespace mps {

/// result = left · right, or result += it, for bfloat16 factors on a CPU that multiplies them. The sums are float32,
/// and are rounded only if `result` is bfloat16, whereas Torch's own product always rounds them. The inner loop is
/// oneDNN's. The result does not depend on the number of threads, nor a row of it on the other rows.
void bfloat16Product(const Tensor& result, const Tensor& left, const Tensor& right, bool adds);

} // namespace mps
