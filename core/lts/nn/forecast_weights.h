#pragma once

#include "core/compute/tensor.h"
#include "core/lts/forecast.h"

namespace mps {

/// The weight in the mix of each certain path, then of each contender: 0 for one that gets no place. `accuracy` is
/// that of each tried path, in double precision. The host does not wait for the device.
Tensor forecastWeights(const MixForecast& forecast, const Tensor& accuracy);

} // namespace mps
