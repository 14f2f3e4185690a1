#pragma once

#include "core/lts/settings.h"
#include <cstddef>

namespace mps {

/// The epochs that are spent on the final set, after the search.
int finalEpochs(const LtsSettings& settings);

/// The most rows in a batch. The automatic size gives small data enough steps an epoch.
int batchSizeFor(const LtsSettings& settings, size_t trainingRows);

} // namespace mps
