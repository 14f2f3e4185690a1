#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/meta_graph.h"
#include "core/spectral/factor.h"

namespace mps {

/// Matrices whose product has, for each two target nodes, the number of instances that join them. An instance counts
/// as the product of its links' weights.
///
/// Branches multiply element-wise. With each cut in the middle as UVᵀ, their product has that form too, with a column
/// for each tuple of middle nodes. Where those would be more than the product's own entries, it is formed instead.
std::vector<Factor> factorsOf(const Graph& graph, const MetaGraph& metaGraph, const Allowance& allowance,
                              const Job& job);

} // namespace mps
