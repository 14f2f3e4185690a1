#pragma once

#include "core/categories/label_model.h"
#include "core/categories/totals.h"
#include "core/data/scheme.h"
#include "core/workflows/categories/message_index.h"

namespace mps {

/// An index, with what a scheme alone makes of its sample. That takes a second, and is shared by every sorting.
struct SchemeFit {
    SchemeFit(IndexPointer ownIndex, Scheme ownScheme, const Job& job);

    IndexPointer index;
    Scheme scheme;
    ScoredTexts sample;
};

/// A label that the other labels speak against.
struct DoubtfulLabel {
    int row = 0;
    int rival = 0;
    float lead = 0; ///< Of the rival.
};

/// Every message's category, by a scheme and the user's labels.
struct Sorting {
    Sorting(std::shared_ptr<const SchemeFit> ownFit, const OwnLabels& ownLabels, const Job& job);

    /// Of the rows that were drawn at random. It needs ten.
    [[nodiscard]] std::optional<MeasuredScores> accuracy() const;

    /// The rows without a label that would teach most, with one of each text.
    [[nodiscard]] std::vector<int> suggestions(size_t count, const Job& job) const;

    /// Plain counts, since the rows that were drawn at random say nothing of a part.
    [[nodiscard]] std::vector<Total> totalsAmong(const std::vector<int>& rows) const;
    /// The surest first, and the user's own and further copies last.
    [[nodiscard]] std::vector<int> rowsOf(int category) const;

    std::shared_ptr<const SchemeFit> fit;
    std::vector<int> categoryOfRow;
    std::vector<float> confidence; ///< 1 for the user's own.
    std::vector<bool> isOwn;
    size_t labelsAside = 0; ///< Their categories are not the scheme's.
    std::vector<Check> checks;
    std::vector<Total> totals;
    std::vector<DoubtfulLabel> doubtful; ///< The likeliest to be wrong first.

private:
    ScoredTexts labelled_;
    DenseMatrix ofSample_;
};

using SortingPointer = std::shared_ptr<const Sorting>;

} // namespace mps
