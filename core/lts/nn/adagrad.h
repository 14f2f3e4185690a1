#pragma once

#include "core/lts/nn/tensor.h"

namespace mps {

/// Adagrad with one step size a row, so that a step touches only the rows that have a gradient.
struct RowAdagrad {
    Tensor table;
    Tensor squares; ///< For each row, the sum over all steps of its mean squared gradient.
    double rate = 0;
    double floor = 0; ///< Of the root of `squares`.

    /// With Torch's operators, for a gradient that has every row.
    void stepAll(const Tensor& gradient) const;
    /// In one pass, on the CPU. The rows are distinct, in 32 bits.
    void stepRows(const Tensor& rows, const Tensor& gradient) const;
};

} // namespace mps
