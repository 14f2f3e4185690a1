#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"
#include "core/data/message.h"

namespace mps {

/// What a linear text model reads: TF-IDF of each message's words, and of the runs of 3 to 5 characters inside
/// whatever stands between its spaces, links aside. The text of a row has length 1, of which each kind has an equal
/// part. The columns of a row are in no order, so the matrix is fit for reading row by row only.
class LinearFeatures {
public:
    /// Messages past the first `fittedCount` change neither the columns nor the earlier rows.
    LinearFeatures(const Messages& messages, const Job& job, size_t fittedCount = std::numeric_limits<size_t>::max());

    /// With time, rows have a small weight on their hour, six hours, day and week. The matrix is the largest thing in
    /// a run, so each call changes the same one.
    const SparseMatrix& matrix(bool withTime);

private:
    SparseMatrix matrix_;
    int firstTimeColumn_ = 0;
};

} // namespace mps
