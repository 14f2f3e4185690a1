#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/meta_graph.h"

namespace mps {

/// Adds a derived relation for each meta-graph with branches, from each target node to the few that it is joined to
/// most strongly, so that LTS can use it as a path. A node's links do not depend on nodes that nothing links to.
void addDerivedRelations(Graph& graph, const std::vector<MetaGraph>& metaGraphs, const Job& job);

} // namespace mps
