#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// A community for each node of an undirected graph, by igraph's Leiden method. It maximises the sum, over the pairs
/// within a community, of their link's weight less `resolution` times the product of their nodes' weights. A pair
/// that is listed twice counts twice. The same input gives the same result.
std::vector<int> leidenCommunities(const std::vector<Link>& links, const std::vector<double>& nodeWeights,
                                   double resolution, const Job& job);

} // namespace mps
