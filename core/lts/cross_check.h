#pragma once

#include "core/base/job.h"
#include "core/lts/trained_model.h"

namespace mps {

/// The scores that a linear model gives some rows, when it is fitted on others. Empty where a run blends in none.
using LinearRefit = std::function<DenseMatrix(const std::vector<int>& training, const std::vector<int>& scored)>;

/// Whether the validation rows are too few to say how far a model can be trusted.
bool needsCrossCheck(const Split& split);

/// Cross-validates the model's paths over the training and validation rows: each is scored by a network that was
/// trained as long, but without it and its copies. The model stays as it is, and gains the outcomes, from which its
/// confidence is calibrated.
void addCrossCheck(TrainedModel& model, const TrainingTask& task, const LinearRefit& linear, const Job& job);

/// Empty for a model that has had none.
Outcomes crossCheckOf(const Archive& storedModel);

} // namespace mps
