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

/// What posts say of what, where and who. Each matrix has a row of ones for each post.
struct Clues {
    SparseMatrix words; ///< Without the stop words.
    SparseMatrix names; ///< The same, without everyday words and numbers either.
    SparseMatrix hazards;
    SparseMatrix places;
    SparseMatrix countries;
    SparseMatrix spots;                        ///< The places that are smaller than a country.
    std::vector<Eigen::Vector3f> spotsOnGlobe; ///< By column, of length 1.
    Eigen::VectorXf arePersonal;               ///< 1 for a post that speaks of “I” or “you”.
    std::vector<int> authors;                  ///< Negative where unknown.
};

/// The messages with the copies and reposts of a text folded into one post, in the order of time.
struct Posts {
    std::vector<int> ofMessage;
    std::vector<std::vector<int>> messages; ///< Of each post, earliest first.
    std::vector<int> texts;                 ///< Equal for one text that is posted again days later.
    std::vector<std::optional<double>> times;
    SparseMatrix features; ///< Rows of length 1, or empty.
    Clues clues;

    /// `copyGroups` is negative for a message that is no copy of any.
    static Posts of(const std::vector<Evidence>& evidence, const std::vector<int>& copyGroups,
                    const std::vector<std::optional<double>>& times, const Job& job);

    [[nodiscard]] int size() const { return static_cast<int>(messages.size()); }
    /// Each post's most similar others: their cosine, fading with the time between them.
    [[nodiscard]] SparseMatrix findNeighbours(const Job& job) const;
};

} // namespace mps
