#pragma once

#include "core/data/keyed_rows.h"
#include "core/data/messages.h"

namespace mps {

/// What a linear text model reads: TF-IDF of each message's words, and of the runs of 3 to 5 characters inside
/// whatever stands between its spaces, links aside. A term that occurs n times weighs (1 + ln n)·idf. The text of a row
/// has length 1, of which each kind of term has an equal part.
///
/// A row has hundreds of entries, so it is held as its few pieces of text, and is made when it is read.
class LinearFeatures {
public:
    /// Takes the terms' keys, and gives the idf of each: 0 for a term that the model does not know.
    using KnownTerms = std::function<std::vector<float>(const std::vector<Key>&)>;

    /// Learns the terms from these messages. A run of characters that only one has is left out.
    LinearFeatures(const Messages& messages, const Job& job);
    /// With a column for each key that `known` is asked for. An unknown word still counts in the length of its row.
    LinearFeatures(const Messages& messages, const KnownTerms& known, float idfOfUnknownWord, const Job& job);

    /// With time, rows have a small weight on their hour, six hours, day and week. This must outlive the rows.
    [[nodiscard]] RowSource rows(bool withTime) const;

    /// All rows at once, without time.
    [[nodiscard]] SparseMatrix matrix() const;

    // By column. A time bucket has no idf.
    [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }
    [[nodiscard]] float inverseFrequency(int column) const { return std::abs(idf_[column]); }
    /// That of a word in one message.
    [[nodiscard]] float idfOfRareWord() const;

private:
    class RowMaker;
    void cut(const Messages& messages, const Job& job);
    void addTimes(const Messages& messages);
    [[nodiscard]] std::vector<int> countMessages(const Job& job) const;

    Ragged<int> pieces_;     ///< Of each message.
    Ragged<int> terms_;      ///< Of each distinct piece, as columns.
    std::vector<int> hours_; ///< Of each message, as a list in `buckets_`.
    Ragged<int> buckets_;
    std::vector<Key> keys_;
    std::vector<float> idf_; ///< Negative for a word.
};

} // namespace mps
