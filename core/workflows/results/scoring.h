#pragma once

#include "core/io/text_table.h"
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
    std::vector<int> nodes;               ///< For a new graph: each row's node in the model's graph.
};

/// The rows of the run's graph.
ScoredRows scoreGraphRows(const ModelPointer& model, const Job& job, Detail detail = Detail::Likeliest);
/// Every row of the run's data set. Those that the graph's sample lacks are scored as new messages are.
ScoredRows scoreOwnRows(const ModelPointer& model, const Job& job, Detail detail = Detail::Likeliest);

/// Scores messages that the run has never seen. Each is scored as it would be alone, and its label, if any, feeds
/// nothing.
ScoredRows scoreNewMessages(const Scorer& scorer, const DatasetPointer& messages, const Job& job,
                            Detail detail = Detail::Likeliest);
ScoredRows scoreNewMessages(const ModelPointer& model, const DatasetPointer& messages, const Job& job);
/// Scores the target nodes of a graph, which is first joined to the run's own. Its labels feed nothing.
ScoredRows scoreNewNodes(const Workspace& workspace, int64_t run, const DatasetPointer& graph, const Job& job,
                         Detail detail = Detail::Likeliest);

/// id, event, confidence and known, and for a multi-label task also events. The rows must outlive it.
LongTable predictionTable(const ScoredRows& scored);
void exportPredictions(const ScoredRows& scored, const QString& path, const Job& job = {});

} // namespace mps
