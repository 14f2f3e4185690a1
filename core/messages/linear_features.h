#pragma once

#include "core/base/job.h"
#include "core/graph/matrix.h"
#include "core/messages/message.h"

namespace mps {

/// What a linear text model reads: TF-IDF of each message's words, and of the runs of 3 to 5 characters inside
/// whatever stands between its spaces, links aside. Rows have length 1, of which each kind has an equal part.
/// The columns of a row are in no order, so the matrix is fit for reading row by row only.
SparseMatrix textFeatures(const Messages& messages, const Job& job);

/// The same rows with a small weight on each message's hour, six hours, day and week.
SparseMatrix withTimeFeatures(const SparseMatrix& features, const Messages& messages);

} // namespace mps
