#pragma once

#include "core/compute/tensor.h"

namespace mps {

/// Σ weightᵢ termᵢ of matrices of one shape, summed in float32 and given in their type. On the CPU it takes one pass.
/// The weights are float32, on the terms' device.
Tensor weightedSum(const std::vector<Tensor>& terms, const Tensor& weights);

} // namespace mps
