#pragma once

#include "core/compute/tensor.h"

namespace mps {

/// Adagrad with one step size a row, so that a step touches only the rows that have a gradient.
struct RowAdagrad {
    RowAdagrad(Tensor ownTable, Tensor ownSquares, double ownRate, size_t batchRows)
        : table(std::move(ownTable)), squares(std::move(ownSquares)), rate(ownRate),
          floor(1e-3 / static_cast<double>(batchRows)) {}

    // In both, the rows are distinct, in 32 bits.

    /// In one pass.
    void stepOnCpu(const Tensor& rows, const Tensor& gradient) const;
    /// With Torch's operators. Here `squares` is a column.
    void stepOnGpu(const Tensor& rows, const Tensor& gradient) const;

    Tensor table;
    Tensor squares; ///< For each row, the sum over all steps of its mean squared gradient.
    double rate;
    double floor; ///< Of the root of `squares`.
};

} // namespace mps
