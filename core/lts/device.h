#pragma once

#include "core/lts/settings.h"

namespace mps {

/// Where and how a run computes.
struct ComputeDevice {
    bool isCuda = false;
    bool usesBFloat16 = false; ///< For matrix products and activations. Weights and statistics stay in float32.
};

/// Throws InputError where CUDA is asked for and absent.
ComputeDevice chooseDevice(const LtsSettings& settings);

/// Torch's thread count is per thread, so call this from the one that computes.
void useThreads(int threads);

} // namespace mps
