#pragma once

#include "core/features/vocabulary.h"

namespace mps {

/// Whether a message's words are like those of any class at all. A classifier cannot tell: it has a favourite for every
/// row, and an author or a time alone can make it sure.
///
/// A message's likeness is the cosine of its TF-IDF with the nearest class's mean, less the mean cosine with all
/// classes, which is what everyday words give. Words that the vocabulary lacks count in the message's length.
class Familiarity {
public:
    /// `classes` are those of each training message.
    Familiarity(const Vocabulary& vocabulary, const std::vector<Tokens>& training,
                const std::vector<std::vector<int>>& classes, int classCount);

    [[nodiscard]] std::vector<bool> areFamiliar(const std::vector<Tokens>& messages) const;

private:
    [[nodiscard]] std::vector<float> likenessOf(const std::vector<Tokens>& messages) const;

    const Vocabulary& vocabulary_;
    SparseMatrix means_; ///< Words by classes.
    float least_ = 0;
};

} // namespace mps
