#pragma once

#include "core/features/vocabulary.h"

#include <set>

namespace mps {

/// A message's entities: those that the file gives, else its hashtags and capitalised names. Where the script or
/// the corpus has no capitals, its rarest repeated words and two-word phrases stand in for names.
struct EntityFinder {
    bool usesGiven = false;
    bool corpusHasCapitals = true;
    NameIndex nameWords; ///< Words that are mostly capitalised inside a sentence.
    NameIndex standIns;  ///< Rarest first.

    static EntityFinder fit(const Messages& messages, const Corpus& corpus, const NameIndex& stopWords);
    [[nodiscard]] std::vector<std::string> find(const Messages& messages, const Corpus& corpus, size_t row) const;
    /// The words and phrases of a message that could stand in for names.
    [[nodiscard]] std::set<std::string> standInCandidates(const Corpus& corpus, size_t row,
                                                          const NameIndex& stopWords = {}) const;
};

Archive toArchive(const EntityFinder& finder);
EntityFinder entityFinderFromArchive(const Archive& archive);

} // namespace mps
