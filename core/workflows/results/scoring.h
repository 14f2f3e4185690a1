#pragma once

#include "core/workflows/results/run_model.h"

namespace mps {

/// Rows and what a model makes of them.
struct ScoredRows {
    ModelPointer model;
    DatasetPointer source; ///< The rows as the user has them.
    std::vector<int> rowsInModel;
    std::vector<Prediction> predictions;
    std::vector<std::string> notes;
    std::optional<MeasuredScores> scores; ///< Against the labels of a new file, where it has some that the run knows.
};

ScoredRows scoreOwnRows(const ModelPointer& model, const Job& job);

/// Scores messages that the run has never seen. Each is scored as it would be alone, and its label, if any, feeds
/// nothing.
ScoredRows scoreNewMessages(const ModelPointer& model, const DatasetPointer& messages, const Job& job);

/// As a table: id, event, confidence and known, and for a multi-label task also events.
void exportPredictions(const ScoredRows& scored, const QString& path);

} // namespace mps
