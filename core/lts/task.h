#pragma once

#include "core/evaluation/split.h"
#include "core/graph/meta_path.h"
#include "core/lts/settings.h"

namespace mps {

class Graph;

struct TrainingTask {
    const Graph& graph;
    std::vector<MetaPath> candidates;
    Labels labels; ///< Without those of the test rows.
    Split split;
    LtsSettings settings;
};

} // namespace mps
