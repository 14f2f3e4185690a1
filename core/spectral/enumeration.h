#pragma once

#include "core/data/graph/graph.h"
#include "core/data/graph/meta_graph.h"

namespace mps {

/// The meta-graphs of up to five nodes that read the same backwards, smallest first, and no more than `limit`.
std::vector<MetaGraph> enumerateMetaGraphs(const Graph& graph, size_t limit);

} // namespace mps
