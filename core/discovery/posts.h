#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"

#include <optional>

namespace mps {

/// Messages by the nodes of one type that they link to, and how much that type counts.
struct Evidence {
    const SparseMatrix* links = nullptr;
    float weight = 1;
    bool isWeighted = false; ///< Otherwise its nodes are weighted by their rarity.
};

/// The messages with the copies and reposts of a text folded into one post, in the order of time.
struct Posts {
    std::vector<int> ofMessage;
    std::vector<std::vector<int>> messages; ///< Of each post, earliest first.
    std::vector<int> texts;                 ///< Equal for one text that is posted again days later.
    std::vector<std::optional<double>> times;
    SparseMatrix features; ///< Rows of length 1, or empty.

    /// `copyGroups` is negative for a message that is no copy of any.
    static Posts of(const std::vector<Evidence>& evidence, const std::vector<int>& copyGroups,
                    const std::vector<std::optional<double>>& times, const Job& job);

    [[nodiscard]] int size() const { return static_cast<int>(messages.size()); }
    /// Each post's most similar others: their cosine, fading with the time between them.
    [[nodiscard]] SparseMatrix findNeighbours(const Job& job) const;
};

} // namespace mps
