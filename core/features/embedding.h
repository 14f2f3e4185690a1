#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// The leading right singular vectors of a messages-by-words matrix, one a column, by randomised subspace iteration.
/// Columns past the matrix's rank are zero.
DenseMatrix fitWordVectors(const SparseMatrix& weights, int width, const Job& job);

/// Each row's words, summed by weight and scaled to length 1.
DenseMatrix embed(const SparseMatrix& weights, const DenseMatrix& wordVectors);

} // namespace mps
