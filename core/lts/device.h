#pragma once

#include "core/lts/hardware.h"
#include "core/lts/settings.h"

namespace mps {

/// Where and how a run computes. Weights and statistics are always in float32.
struct ComputeDevice {
    std::string name = "cpu";    ///< As Torch spells it, such as "cuda:0".
    bool usesBFloat16 = false;   ///< For activations and what goes into matrix products.
    bool storesBFloat16 = false; ///< For propagated features.
    double gpuBytes = 0;

    [[nodiscard]] bool isCpu() const { return name == "cpu"; }
};

/// None in a build without CUDA. The first call can take seconds.
const std::vector<Gpu>& usableGpus();

/// Throws InputError where the settings ask for a GPU that is not among `gpus`.
ComputeDevice chooseDevice(const LtsSettings& settings, const std::vector<Gpu>& gpus);
ComputeDevice chooseDevice(const LtsSettings& settings);

/// Torch's thread count is per thread, so call this from the one that computes.
void useThreads(int threads);

} // namespace mps
