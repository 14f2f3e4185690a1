#pragma once

#include "core/compute/parameters.h"

namespace mps {

/// Adam with decoupled weight decay. A weight without a gradient is left alone, and its step count waits.
class Adam {
public:
    void step(NamedTensors& weights, const NamedTensors& gradients, double learningRate, double weightDecay);

    /// Both moments and the step count of each weight.
    NamedTensors state;
};

} // namespace mps
