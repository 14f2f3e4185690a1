#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/labels.h"

namespace mps {

/// How alike some rows are to the labelled ones, which are the columns and the first rows.
struct Likeness {
    DenseMatrix byFeatures; ///< Inner products.
    DenseMatrix byTopics;   ///< The same, of features that tell events apart and little else. It may be empty.
    DenseMatrix byLinks;    ///< From walkLikeness().
    // Inner products with a feature vector for each class's name, and among those. Both may be empty.
    DenseMatrix toNames;
    DenseMatrix amongNames;
};

/// How often a long random walk from each of these target nodes meets each of the first `labelledCount`. At each step
/// it takes one of its node's relations that is not `isClosed`, and one of the links. A node does not count for itself.
DenseMatrix walkLikeness(const Graph& graph, const std::vector<int>& nodes, int labelledCount,
                         const std::function<bool(int relation)>& isClosed, const Job& job);

/// Scores for every row and class, from the `classes` of the labelled rows in the places `known`. It mixes a ridge
/// regression on the features, with and without the topics and the names as further examples, and label propagation
/// over the links. Each mix counts by how well it predicts the known rows when each is left out.
DenseMatrix guessScores(const Likeness& likeness, const std::vector<int>& known, const std::vector<ClassSet>& classes,
                        int classCount);

/// The best class of each row, and so many more of the highest scores that a row has `meanCount` on average.
std::vector<ClassSet> guessedClasses(const DenseMatrix& scores, double meanCount);

/// Of the rows with each best class, the share that leads the others' scores most clearly. Ascending.
std::vector<int> surestRows(const DenseMatrix& scores, double share);

} // namespace mps
