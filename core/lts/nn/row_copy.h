#pragma once

#include "core/lts/nn/sparse_operator.h"

namespace mps {

/// target[i] = dropout(scale · scales[i] · xᵢ), where xᵢ is a row of the source or a weighted sum of some. This is
/// how features hop over a relation and enter a batch, and how their gradient leaves.
struct RowCopy {
    const SparseOperator* links = nullptr; ///< x = links · source.
    Tensor rows;                           ///< Or xᵢ = source[rows[i]], in 32 bits. With neither, x is the source.
    bool makesUnitLength = false;          ///< Of each xᵢ longer than 1. Shorter ones become zero.
    double scale = 1;
    Tensor scales; ///< Undefined for 1.
    double dropout = 0;
    uint64_t dropoutSeed = 0;
    Tensor targetRows; ///< Distinct, in 32 bits: where each xᵢ is added. Undefined for all in order.
    bool adds = false; ///< To what the target holds.
};

namespace stock {
void copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target);
}

namespace fused {
void copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target);
}

/// The version that suits the device.
void copyRows(const RowCopy& copy, const Tensor& source, const Tensor& target);

} // namespace mps
