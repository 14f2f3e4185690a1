#pragma once

#include "core/features/pipeline.h"
#include "core/lts/outside_labels.h"
#include "core/workflows/prepare.h"

namespace mps {

/// The labels of the training rows that a graph's sample lacks, summed at the nodes that those rows name.
class OutsideRows {
public:
    /// `training` are rows of the source. It is empty for a graph that has all its messages.
    OutsideRows(const PreparedData& data, const std::vector<int>& training, const Job& job);

    /// At the nodes of the graph.
    [[nodiscard]] OutsideLabels labels() const;
    /// The nodes of a type that only such rows name, and their rows as in OutsideLabels.
    [[nodiscard]] NamedLinks furtherNodes(int type) const;

private:
    const Schema& schema_;
    std::map<int, NamedLinks> ofType_; ///< The graph's own nodes come first.
};

} // namespace mps
