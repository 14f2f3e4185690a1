#pragma once

#include "core/base/text.h"
#include "core/compute/hardware.h"
#include "core/settings/lts_settings.h"

#include <optional>

namespace mps {

/// Where and how a run computes. Weights, statistics, logits and the weights' gradients are always in float32.
struct ComputeDevice {
    std::string name = "cpu";    ///< As Torch spells it, such as "cuda:0".
    bool usesBFloat16 = false;   ///< For activations and what goes into matrix products.
    bool storesBFloat16 = false; ///< For propagated features.
    double gpuBytes = 0;
    std::optional<Note> remark; ///< Why “auto” took the CPU, on a machine that has a GPU.

    [[nodiscard]] bool isCpu() const { return name == "cpu"; }
};

/// The NVIDIA GPUs of a machine, and whether this program can use them.
struct GpuSurvey {
    GpuDriver driver;
    CudaBuild build;

    /// This machine's. The first call can take seconds.
    static const GpuSurvey& here();

    /// One sentence on why the GPU of this number cannot be used; absent where it can.
    [[nodiscard]] std::optional<Note> faultOf(size_t number) const;
};

/// “auto” takes the first GPU that can be used. Throws InputError where the settings ask for one that cannot.
ComputeDevice chooseDevice(const LtsSettings& settings, const GpuSurvey& survey);
/// On this machine. A GPU must also get through a first calculation.
ComputeDevice chooseDevice(const LtsSettings& settings);

/// Torch's thread count is per thread, so call this from the one that computes.
void useThreads(int threads);

} // namespace mps
