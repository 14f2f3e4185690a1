#pragma once

#include "core/data/graph/matrix.h"

namespace mps {

// Through Torch's kernels, which choose their instructions at run time. Eigen's are fixed when it is compiled.
DenseMatrix times(const DenseMatrix& left, const DenseMatrix& right);
/// MᵀM.
DenseMatrix gramOf(const DenseMatrix& matrix);
/// MMᵀ.
DenseMatrix productsOfRows(const DenseMatrix& matrix);

/// For each of `rows`, its greatest few inner products with `others`. Those that are not positive are left out.
SparseMatrix nearestRows(const DenseMatrix& rows, const DenseMatrix& others, int count);

} // namespace mps
