#pragma once

#include "core/compute/ridge.h"

namespace mps {

/// Distinct texts of a corpus. A row's dense part is its encoder's vector about the corpus's mean, and its sparse part
/// the TF-IDF of its words and runs of characters. Each part has length 1.
struct TextSample {
    MixedRows texts;
    SparseMatrix neighbours; ///< Each row's mean over those that read most like it, near copies aside.

    TextSample() = default;
    explicit TextSample(MixedRows rows);

    /// Each row of scores, with this share of its neighbours'.
    [[nodiscard]] DenseMatrix smoothed(const DenseMatrix& scores, float share) const;
};

/// How well each text of the sample, and then each further one, answers a query. It is one column, of about 0 to 1.
DenseMatrix relevanceTo(const MixedRows& query, const TextSample& sample, const MixedRows& further);

} // namespace mps
