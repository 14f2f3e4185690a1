#pragma once

#include "core/lts/trainer.h"

namespace mps {

/// Made-up items whose class shows a little in their own features, in their owners' and in their tags.
Graph trialGraph(int itemCount);
/// A few epochs of a narrow network on that graph.
TrainingTask trialTask(const Graph& graph, LtsSettings settings, bool isMultiLabel = false);

/// How far apart two runs of one task are, over their first epochs. Later, rounding has had time to grow.
struct Disagreement {
    double trainingLoss = 0;
    double validationF1 = 0;
    bool drawsDiffer = false;

    static Disagreement between(const std::vector<EpochRecord>& first, const std::vector<EpochRecord>& second);
    /// Whether rounding explains it.
    [[nodiscard]] bool isSmall(bool usesBFloat16) const;
};

struct DeviceCheck {
    bool agrees = false;
    double secondsPerEpoch = 0; ///< Of the paper preset, on 10,000 items.
};

/// Trains both presets on the device, in float32 and in its usual precision, beside the CPU in float32.
DeviceCheck checkDevice(const ComputeDevice& device, const Job& job);

} // namespace mps
