#pragma once

#include "core/lts/nn/path_inputs.h"

namespace mps {

/// The training labels that a path reaches from each target node. Training rows are dealt into folds, copies of a
/// text together, and a row sees the labels of the other folds only, so its own never comes back to it.
class LabelFeatures {
public:
    explicit LabelFeatures(const NetworkContext& context);

    [[nodiscard]] Tensor of(const MetaPath& path) const;

private:
    NetworkContext context_;
    Tensor sources_; ///< A row per node: its labels' code and a 1 where it trains, else zeros.
    Tensor spread_;  ///< From the code to the full width, where classes are few.
    std::vector<Rows> folds_;
};

} // namespace mps
