#pragma once

#include "core/workflows/runs/baselines.h"
#include "core/workflows/runs/few_labels.h"

namespace mps {

/// Trains a run's model again on other labelled rows: with its paths, for as long, and with new guesses if it had any.
struct Retraining {
    BaselineData& rows;
    const TrainingTask& task;
    PathMix mix;
    int epochs = 0;
    std::optional<Reference> blended;
    float cost = 1; ///< Of that model.
    const LabelGuesser* guesser = nullptr;

    /// Of the validation rows of all folds, each from a model that had only its fold's training rows.
    [[nodiscard]] HeldOutScores scoresOn(const std::vector<Split>& folds, const Job& job) const;
};

} // namespace mps
