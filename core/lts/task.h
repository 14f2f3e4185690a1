#pragma once

#include "core/compute/device.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/meta_graph.h"
#include "core/evaluation/split.h"
#include "core/lts/outside_labels.h"
#include "core/settings/lts_settings.h"

#include <functional>
#include <limits>
#include <set>

namespace mps {

class ScalarProblem;

constexpr int openingPathsAtMost = 32;

/// Where a search by the loss removed may go.
struct SearchSpace {
    bool isListed = true;          ///< Then it keeps to the task's candidates.
    std::optional<int> hops;       ///< Absent for as many as help.
    std::vector<MetaPath> opening; ///< The first epoch tries these.
    std::set<MetaPath> excluded;
    std::optional<int> endType; ///< Where it is set, only the paths that end there are candidates.
    /// The links of a fork, or none where they are too many. Empty where no forks are searched.
    std::function<std::optional<SparseMatrix>(const Stage&)> linksOfFork;
};

struct TrainingTask {
    Graph graph;
    std::vector<MetaPath> candidates;
    Labels labels; ///< Without those of the test rows.
    Split split;
    LtsSettings settings;           ///< After sizedFor().
    std::vector<int> pinned;        ///< Candidates that are in every draw and in the final set.
    std::vector<int> timeRelations; ///< Those that lead to time nodes.
    bool excludesTime = false;      ///< The paths that take one are ranked, but kept out of the model unless pinned.
    std::vector<int> copyGroups;    ///< Of the target nodes, as in SplitHints.
    /// The scores of a linear model that is blended with the paths: the validation rows, then the test rows.
    DenseMatrix linearScores;
    ComputeDevice device;
    OutsideLabels outsideLabels;
    SearchSpace space;
    std::vector<int> banned; ///< Candidates that the user has ruled out in mid-run.
    /// Null where the task is to classify. Otherwise `labels` are empty, and `split.train` numbers its training rows.
    std::shared_ptr<ScalarProblem> scalar;
    /// By type, where a trained model meets a graph that has grown: how many nodes, which come first, it was trained
    /// with. Features are scaled by those alone.
    std::vector<int> knownNodes;

    [[nodiscard]] int knownNodesOf(int type) const {
        return knownNodes.empty() ? graph.schema().types[type].count : knownNodes[type];
    }
};

/// The same for the copies of a text, and otherwise a row's own.
inline int copyGroupOf(const std::vector<int>& copyGroups, int row) {
    return copyGroups.empty() || copyGroups[row] < 0 ? -1 - row : copyGroups[row];
}

} // namespace mps
