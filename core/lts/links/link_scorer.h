#pragma once

#include "core/lts/links/pair_reader.h"

namespace mps {

/// A link that a graph lacks, and why it is likely.
struct MissingLink {
    NodePair pair;
    double score = 0;
    std::vector<std::pair<int, double>> paths; ///< The candidates that add most to its log-odds, with how much.
    int middleType = 0;
    std::vector<int> middles; ///< The nodes halfway along the first of them that most of its walks pass.
};

/// Scores pairs with a stored model, in one state of the graph. It is for one thread.
class LinkScorer {
public:
    /// The first three must outlive it.
    LinkScorer(const LinkGraph& links, const Archive& model, const std::vector<MetaPath>& candidates, Graph graph,
               const Job& job);

    /// From 0 to 1. Where the links have no direction, the order of a pair does not matter.
    std::vector<double> score(std::span<const NodePair> pairs);

    /// The nodes from which missing links are looked for: all, or in a large graph those with the most links.
    [[nodiscard]] std::vector<int> searchedSources() const;
    /// Likeliest first. It scores the pairs that the model's leading paths join most strongly.
    std::vector<MissingLink> likeliestMissing(size_t count);

private:
    using Outputs = std::function<std::vector<double>(const std::vector<int>& paths)>;
    /// Gives the log-odds of these pairs from any of the model's paths.
    Outputs logOddsOf(std::span<const NodePair> pairs);
    std::vector<NodePair> promisingPairs(size_t count);
    void explain(std::vector<MissingLink>& links);
    void addMiddles(MissingLink& link);

    const LinkGraph& links_;
    const Archive& model_;
    const std::vector<MetaPath>& candidates_;
    std::vector<int> paths_;
    Job job_;
    std::shared_ptr<PairReader> reader_;
};

} // namespace mps
