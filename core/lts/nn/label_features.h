#pragma once

#include "core/lts/frozen_paths.h"
#include "core/lts/nn/path_inputs.h"

namespace mps {

/// A random code of length 1 for each class. Spread over many columns, a label survives feature dropout.
Tensor labelCodes(int64_t classCount, int64_t width);
/// The typical length of a row of votes, and what to divide each row by. One scale for all rows keeps the difference
/// between a clear vote and a close one.
std::pair<Tensor, Tensor> voteScales(const Tensor& votes, int64_t knownRows);

/// The training labels that a path reaches from each target node. Training rows are dealt into folds, copies of a
/// text together, and a row sees the labels of the other folds only, so its own never comes back to it.
class LabelFeatures {
public:
    explicit LabelFeatures(const NetworkContext& context);

    [[nodiscard]] Tensor of(const MetaPath& path);
    /// Fills in what `frozen` says of labels, and returns the votes and their mass at the path's first neighbours.
    Tensor freeze(const MetaPath& path, FrozenPath& frozen);

private:
    /// Propagates sources, to which the last hop adds the rows outside the graph.
    [[nodiscard]] Tensor along(const MetaPath& hops, const Tensor& sources) const;

    NetworkContext context_;
    Tensor codes_; ///< From a row's classes and a 1 to its source.
    /// By relation: the share of each node's links that are in the graph, and the sources of the others by theirs.
    std::map<int, std::pair<Tensor, Tensor>> outside_;
    Tensor sources_; ///< A row per node: its labels' code and a 1 where it trains, else zeros.
    Tensor spread_;  ///< From the code to the full width, where classes are few.
    std::vector<Rows> folds_;
    std::map<MetaPath, Tensor> typicalVotes_;
};

} // namespace mps
