#pragma once

#include "core/compute/device.h"

namespace mps {

/// A device that computes on the CPU, but that our code takes for a GPU. Like CUDA, it refuses an operator whose
/// tensors are on different devices. It lets a machine without a GPU check all of that path but CUDA's own kernels.
ComputeDevice standInDevice();

/// How often the host has done something that would make it wait for a GPU.
int standInWaits();

} // namespace mps
