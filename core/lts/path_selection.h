#pragma once

#include "core/lts/forecast.h"
#include "core/lts/task.h"

#include <functional>

namespace mps {

bool takesTime(const TrainingTask& task, int candidate);
bool isBanned(const TrainingTask& task, int candidate);
/// Whether the model may use a path that is not pinned.
bool isUsable(const TrainingTask& task, int candidate);

/// The `count` most important paths that the model may use, the pinned ones first.
std::vector<int> topUsablePaths(const TrainingTask& task, const std::vector<double>& importance, int count);

/// Completes a forecast with the choice that topUsablePaths() will make.
MixForecast withTopPaths(const TrainingTask& task, MixForecast forecast);

using LossesOfSets = std::function<std::vector<double>(const std::vector<std::vector<int>>&)>;

/// Starts from the pinned paths and keeps adding the one that lowers the loss most, up to K. Paths that only repeat
/// what the set says already are left out, however good they are alone.
std::vector<int> selectGreedily(const TrainingTask& task, const std::vector<double>& importance,
                                const LossesOfSets& lossesOf);

/// The pinned paths, then those of `paths` that are not, up to `count` or the number pinned.
std::vector<int> withPinned(const TrainingTask& task, const std::vector<int>& paths, int count);

} // namespace mps
