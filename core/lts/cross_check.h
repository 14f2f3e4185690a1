#pragma once

#include "core/base/job.h"
#include "core/lts/trained_model.h"

namespace mps {

/// Whether the validation rows are too few to say how far a model can be trusted.
bool needsCrossCheck(const Split& split);

/// Up to five splits of these rows, with no test rows. Each row is a validation row once, with its first few copies.
std::vector<Split> foldsOf(const std::vector<int>& rows, const Labels& labels, const std::vector<int>& copyGroups);
/// The validation rows of all, ascending.
std::vector<int> rowsScoredBy(const std::vector<Split>& folds);

/// The scores of a task's validation rows, from a network with this mix that is trained for so many epochs.
DenseMatrix heldOutLogits(const TrainingTask& task, const PathMix& mix, int epochs, const Job& job);

/// Gives a model the weights and the test scores that it gets from all of a task's training rows.
void refit(TrainedModel& model, const TrainingTask& task, const Job& job);

/// The model gains the outcomes, from which its confidence is calibrated.
void addCrossCheck(TrainedModel& model, const Labels& labels, const HeldOutScores& scores);
/// Empty for a model that has had none.
Outcomes crossCheckOf(const Archive& storedModel);

} // namespace mps
