#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"

namespace mps {

struct NeighbourSearch {
    int count = 30;
    /// Of the rows that have a column, this many before and after a row are looked at.
    int window = 48;
    /// What the cosine of two rows is multiplied by.
    std::function<float(int, int)> affinity;
};

/// Each row's most similar others. Rows have length 1 and stand in the order of time. Candidates come from an inverted
/// index, so a rare column reaches all its rows and a common one those close in time, and the cost is linear.
SparseMatrix nearestNeighbours(const SparseMatrix& rows, const NeighbourSearch& search, const Job& job);

} // namespace mps
