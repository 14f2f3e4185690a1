#pragma once

#include "core/lts/settings.h"

#include <cstddef>

namespace mps {

/// The epochs that are spent on the final set, after the search.
int finalEpochs(const LtsSettings& settings);

/// The settings with every automatic size filled in, which is how a task needs them. Few rows get smaller batches,
/// for enough steps an epoch, and narrower features, which they can still tame. Many classes get a wider network.
LtsSettings sizedFor(LtsSettings settings, size_t trainingRows, size_t classCount);

} // namespace mps
