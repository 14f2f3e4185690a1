#pragma once

#include "core/compute/device.h"
#include "core/data/graph/matrix.h"
#include "core/data/graph/meta_path.h"
#include "core/evaluation/split.h"
#include "core/lts/outside_labels.h"
#include "core/settings/lts_settings.h"

#include <limits>

namespace mps {

class Graph;

struct TrainingTask {
    const Graph& graph;
    std::vector<MetaPath> candidates;
    Labels labels; ///< Without those of the test rows.
    Split split;
    LtsSettings settings;        ///< After sizedFor().
    std::vector<int> pinned;     ///< Candidates that are in every draw and in the final set.
    std::vector<int> timePaths;  ///< Candidates that pass through time nodes.
    bool excludesTime = false;   ///< The time paths are ranked, but kept out of the model unless pinned.
    std::vector<int> copyGroups; ///< Of the target nodes, as in SplitHints.
    /// The scores of a linear model that is blended with the paths: the validation rows, then the test rows.
    DenseMatrix linearScores;
    ComputeDevice device;
    OutsideLabels outsideLabels;
};

} // namespace mps
