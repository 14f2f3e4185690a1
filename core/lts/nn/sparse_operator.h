#pragma once

#include "core/graph/matrix.h"
#include "core/lts/nn/tensor.h"

namespace mps {

/// A sparse matrix on the device, to multiply dense ones from the left.
class SparseOperator {
public:
    SparseOperator() = default;
    SparseOperator(const SparseMatrix& matrix, at::Device device);
    SparseOperator(std::span<const int> starts, std::span<const int> columns, std::span<const float> values,
                   at::Device device);

    Tensor operator*(const Tensor& dense) const;

private:
    Tensor starts_;
    Tensor columns_;
    Tensor values_;
};

/// The chosen rows of a matrix.
SparseOperator rowsOf(const SparseMatrix& matrix, std::span<const int> rows, at::Device device);

/// The transpose of the chosen rows, less the columns that they leave empty.
struct TransposedRows {
    SparseOperator matrix;
    Tensor touched; ///< The column that each row of `matrix` stands for.
};
TransposedRows transposedRowsOf(const SparseMatrix& matrix, std::span<const int> rows, at::Device device);

} // namespace mps
