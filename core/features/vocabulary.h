#pragma once

#include "core/base/name_index.h"
#include "core/data/graph/matrix.h"
#include "core/features/tokenizer.h"

namespace mps {

/// The words that carry meaning in a corpus: those in two messages or more, less its stop words.
struct Vocabulary {
    NameIndex words;
    std::vector<float> inverseFrequency;
    NameIndex stopWords;

    static Vocabulary fit(const Corpus& corpus);

    /// Messages by words.
    [[nodiscard]] SparseMatrix count(const Corpus& corpus, size_t shortestWord = 0) const;
    /// TF-IDF with a logarithmic term frequency, each row of length 1.
    [[nodiscard]] SparseMatrix weigh(SparseMatrix counts) const;
};

Archive toArchive(const Vocabulary& vocabulary);
Vocabulary vocabularyFromArchive(const Archive& archive);

} // namespace mps
