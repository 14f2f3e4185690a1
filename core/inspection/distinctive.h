#pragma once

#include "core/data/graph/matrix.h"

namespace mps {

struct Distinctive {
    int column = 0;
    int rows = 0; ///< Of the group, that have it.
};

/// The columns that a group of rows has far more often than the other rows do, by Dunning's log-likelihood ratio.
std::vector<Distinctive> distinctiveColumns(const SparseMatrix& links, const std::vector<int>& group, size_t count);
/// The same for many groups, which share `overall` = rowsOfEachColumn(links).
std::vector<Distinctive> distinctiveColumns(const SparseMatrix& links, const std::vector<int>& overall,
                                            const std::vector<int>& group, size_t count);
std::vector<int> rowsOfEachColumn(const SparseMatrix& links);

/// Where walks along these adjacencies from `start` most often end, with their chances. `leftOut` is never listed.
std::vector<std::pair<int, double>> likeliestEnds(const std::vector<const SparseMatrix*>& hops, int start, int leftOut,
                                                  size_t count);

} // namespace mps
