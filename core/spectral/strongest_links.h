#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/meta_graph.h"
#include "core/spectral/factor.h"

namespace mps {

/// From each target node to the few that the meta-graph joins it to most strongly, so that LTS can use it as a path. A
/// node's links do not depend on nodes that nothing links to. Throws TooLarge.
SparseMatrix strongestLinks(const Graph& graph, const MetaGraph& metaGraph, const Allowance& allowance, const Job& job);

/// Adds those as a derived relation, for each meta-graph with branches.
void addDerivedRelations(Graph& graph, const std::vector<MetaGraph>& metaGraphs, const Job& job);

} // namespace mps
