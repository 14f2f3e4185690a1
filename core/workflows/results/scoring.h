#pragma once

#include "core/workflows/results/run_model.h"

namespace mps {

/// Rows and what a model makes of them.
struct ScoredRows {
    ModelPointer model;
    DatasetPointer source; ///< The rows as the user has them.
    int firstRow = 0;      ///< Where they start among the model's.
    std::vector<Prediction> predictions;
    std::vector<std::string> notes;
    std::optional<Scores> scores; ///< Against the labels of a new file, where it has some that the run knows.
};

ScoredRows scoreOwnRows(const ModelPointer& model, const Job& job);

/// Scores messages that the run has never seen. Their labels, if any, feed nothing.
ScoredRows scoreNewMessages(const ModelPointer& model, const DatasetPointer& messages, const Job& job);

/// As CSV: id, event, confidence and known, and for a multi-label task also events.
void exportPredictions(const ScoredRows& scored, const QString& path);

} // namespace mps
