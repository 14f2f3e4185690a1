#pragma once

#include "core/workflows/learnt/node_table.h"
#include "core/workflows/results/learnt_model.h"
#include "core/workflows/results/scoring.h"

namespace mps {

/// The relations of a shortest way from a type to the one at which the paths start. Of several it takes those that
/// reach the most nodes. Throws InputError where there is none.
MetaPath routeToTargets(const Graph& graph, int type);

/// Of any type. A node of another type than the targets gets the mean of the targets that lie on that route.
DenseMatrix trainedEmbedding(const LearntModel& model, int type, const Job& job);

/// Of new messages, or of the targets of a graph that is first joined to the run's own.
NodeTable embeddingOfNew(const Workspace& workspace, int64_t run, const DatasetPointer& input, const Job& job);

/// Of these candidates, or of all that the model uses, side by side. A column is named after its path, as in APA:1.
NodeTable pathFeatures(const LearntModel& model, const std::string& pathNames, const Job& job);

/// Of rows that were scored with every class.
NodeTable probabilityTable(const ScoredRows& scored);

/// id and split for each row that is in a part. In link prediction: source, target and split for each link.
LongTable splitTable(const LearntPointer& model);

/// What can be saved of a run's model.
enum class Learnt : uint8_t { Probabilities, Embedding, PathFeatures, Split };

struct LearntExport {
    Learnt what = Learnt::Embedding;
    std::string type;  ///< Of the embedding; empty for the targets.
    std::string paths; ///< Of the features.
    UserNames names = UserNames::Replaced;
};

/// Throws InputError for the split, which is no table of numbers.
NodeTable learntTable(const LearntPointer& model, const LearntExport& choice, const Job& job);
/// Returns the number of rows.
size_t exportLearnt(const LearntPointer& model, const LearntExport& choice, const QString& path, const Job& job);

} // namespace mps
