#pragma once

#include "core/lts/links/pair_walks.h"

namespace mps {

/// Scores of pairs that need no training. They see one graph of all nodes, whose links have no relation or direction.
class LinkBaselines {
public:
    /// `graph` is that of `links`, perhaps without some.
    LinkBaselines(const LinkGraph& links, const Graph& graph, std::span<const NodePair> pairs);

    /// Where no pair has any, as in a graph of two types alone, it counts the walks of three hops.
    [[nodiscard]] std::vector<double> commonNeighbours(const Job& job) const;
    /// The sum of the normalised walks of 1 to 5 hops.
    [[nodiscard]] std::vector<double> summedWalks(const Job& job) const;

private:
    SparseMatrix links_;
    std::vector<NodePair> pairs_;
};

} // namespace mps
