#pragma once

#include "core/compute/sparse_operator.h"

namespace mps {

/// target[i] = maskᵢ · scale · scales[i] · xᵢ, where xᵢ is a row of the source or a weighted sum of some. This is how,
/// on the CPU, features hop over a relation and enter a batch, and how their gradient leaves.
struct RowCopy {
    const SparseOperator* links = nullptr; ///< x = links · source.
    Tensor rows;                           ///< Or xᵢ = source[rows[i]], in 32 bits. With neither, x is the source.
    bool makesUnitLength = false;          ///< Of each xᵢ longer than 1. Shorter ones become zero.
    double scale = 1;
    Tensor scales;     ///< Undefined for 1.
    Tensor mask;       ///< Of dropout. Undefined for none.
    Tensor targetRows; ///< Distinct, in 32 bits: where each xᵢ is added. Undefined for all in order.
    bool adds = false; ///< To what the target holds.
};

void copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target);

/// On any device: each row longer than 1 at length 1, and the others zero, as in RowCopy.
Tensor unitLongRows(const Tensor& values);

} // namespace mps
