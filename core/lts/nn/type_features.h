#pragma once

#include "core/lts/nn/path_inputs.h"

namespace mps {

/// The features of a type's nodes on one scale, and no wider than the setting allows:
///  - dense columns are standardised, and sparse ones weighted by their rarity;
///  - wider ones are projected on their leading singular vectors;
///  - a type without features is one-hot if it is small, and else has the leading singular vectors of its links.
/// The singular vectors are kept among the parameters, so that a stored model meets the same ones again.
Tensor standardisedFeatures(const NetworkContext& context, int type);

/// For a type with dense features: the matrix that takes them and a 1 to the same.
Tensor standardisingMap(const NetworkContext& context, int type);

} // namespace mps
