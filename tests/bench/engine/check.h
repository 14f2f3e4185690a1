#pragma once

#include "core/compute/device.h"

namespace mps {

/// Trains on a made-up graph on the device and on the CPU, and prints each comparison. Returns whether all hold.
/// `waits` counts the host's waits for the device, where that can be known.
bool checkAgainstCpu(const ComputeDevice& device, int (*waits)());

} // namespace mps
