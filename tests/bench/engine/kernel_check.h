#pragma once

#include "core/compute/device.h"

namespace mps {

/// The largest error of RowSums on a device, against dense products in double precision, in units of what rounding
/// to the result's type allows.
double errorOfRowSums(const ComputeDevice& device);

} // namespace mps
