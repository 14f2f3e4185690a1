#pragma once

#include "core/base/random.h"
#include "core/settings/lts_settings.h"

#include <cstddef>
#include <functional>
#include <span>

namespace mps {

/// The epochs that are spent on the final set, after the search.
int finalEpochs(const LtsSettings& settings);

/// The settings with every automatic size filled in, which is how a task needs them. Few rows get smaller batches,
/// for enough steps an epoch, and narrower features, which they can still tame, and more paths,
/// whose errors cancel. Many classes get a wider network.
LtsSettings sizedFor(LtsSettings settings, size_t trainingRows, size_t classCount);

using BatchUse = std::function<void(std::span<const int> nodes, double shareDone)>;

/// One epoch: the rows in random order, in batches of equal size, as a tiny last one would upset BatchNorm.
void passOverRows(std::vector<int> rows, size_t batchSizeAtMost, Random& random, const BatchUse& use);

} // namespace mps
