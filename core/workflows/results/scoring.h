#pragma once

#include "core/workflows/results/run_model.h"

namespace mps {

/// Rows and what a model makes of them.
struct ScoredRows {
    DatasetPointer source;
    std::vector<Prediction> predictions;
    std::vector<std::string> classes;
    bool isMultiLabel = false;
    ModelPointer model; ///< To explain them by. It may be null.
    std::vector<std::string> notes;
    std::optional<MeasuredScores> scores; ///< Against the labels of a new file, where it has some that the run knows.
};

/// The rows of the run's graph.
ScoredRows scoreGraphRows(const ModelPointer& model, const Job& job);
/// Every row of the run's data set. Those that the graph's sample lacks are scored as new messages are.
ScoredRows scoreOwnRows(const ModelPointer& model, const Job& job);
/// Scores messages that the run has never seen. Each is scored as it would be alone, and its label, if any, feeds
/// nothing.
ScoredRows scoreNewMessages(const Scorer& scorer, const DatasetPointer& messages, const Job& job);
ScoredRows scoreNewMessages(const ModelPointer& model, const DatasetPointer& messages, const Job& job);

/// As a table: id, event, confidence and known, and for a multi-label task also events.
void exportPredictions(const ScoredRows& scored, const QString& path, const Job& job = {});

} // namespace mps
