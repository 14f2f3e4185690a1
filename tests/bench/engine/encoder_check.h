#pragma once

#include "core/compute/device.h"

namespace mps {

// On networks with random weights, since the engine is built without the readers of a model's files.

/// One less the least cosine between a device's vectors and those of Torch's own operators, on the CPU in float32.
double errorOfEncoder(const ComputeDevice& device);

/// For a network of the default encoder's shape, and texts as long as tweets.
double textsEncodedPerSecond(const ComputeDevice& device);

} // namespace mps
