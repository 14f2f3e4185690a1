#pragma once

#include "core/data/graph/matrix.h"

namespace mps {

// Through Torch's kernels, which choose their instructions at run time. Eigen's are fixed when it is compiled.
DenseMatrix times(const DenseMatrix& left, const DenseMatrix& right);
/// MᵀM.
DenseMatrix gramOf(const DenseMatrix& matrix);

} // namespace mps
