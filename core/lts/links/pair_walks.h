#pragma once

#include "core/base/job.h"
#include "core/lts/links/link_graph.h"

namespace mps {

/// One step of a walk, in both directions, with each link's weight.
struct Hop {
    SparseMatrix forward;
    SparseMatrix backward;

    explicit Hop(const SparseMatrix& links) : forward(links), backward(links.transpose()) {}
    /// Each weight is divided by the roots of the summed weights at its two ends, so that a hub counts for little.
    static Hop normalised(SparseMatrix links);
};

/// For each pair, the sum over the walks that take these hops from its source to its target, of the product of their
/// weights. It is exact, and yet visits only what lies between the pairs: walks are followed from the sources, and the
/// nodes that matter from the targets, each for as long as that is the cheaper, until the two meet.
std::vector<float> sumWalks(const std::vector<const Hop*>& hops, std::span<const NodePair> pairs, const Job& job);

/// For each source, the wanted targets that have the greatest such sums. `isWanted` is called from several threads.
std::vector<Link> strongestEnds(const std::vector<const Hop*>& hops, std::span<const int> sources, size_t count,
                                const std::function<bool(NodePair)>& isWanted, const Job& job);

} // namespace mps
