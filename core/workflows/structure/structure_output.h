#pragma once

#include "core/evaluation/embedding_scores.h"
#include "core/io/text_table.h"
#include "core/workflows/runs/run_record.h"
#include "core/workflows/structure/structure.h"

namespace mps {

/// Best first: metagraph, fpp, curvature, eigenvalues and the rest.
TextTable assessmentTable(const std::vector<Assessment>& ranking);
/// The run's rank of each meta-graph, as people read it; empty for one that was no candidate.
std::vector<std::string> ranksInRun(const Structure& structure, const RunRecord& run);

/// A row for each target node, in their order.
void exportEmbedding(const Structure& structure, const QString& path);

/// What the labels say of an embedding. They play no part in making it.
struct EmbeddingScores {
    ClassifierScores classifier; ///< Over ten random half/half splits.
    RetrievalScores retrieval;
    std::vector<std::pair<int, ClassifierScores>> byDimensions;
    std::vector<std::pair<double, ClassifierScores>> byTrainingShare;
};
/// Absent where there are too few labels.
std::optional<EmbeddingScores> scoreEmbedding(const Structure& structure, bool withCurves, const Job& job);
QJsonObject toJson(const EmbeddingScores& scores);

} // namespace mps
