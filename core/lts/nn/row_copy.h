#pragma once

#include "core/lts/nn/tensor.h"

namespace mps {

/// target[i] = dropout(scales[i] · source[rows[i]]): how a path's features enter a batch, and their gradient leaves.
struct RowCopy {
    Tensor rows;   ///< 32-bit. Undefined for all rows in order.
    Tensor scales; ///< Undefined for 1.
    double dropout = 0;
    uint64_t dropoutSeed = 0;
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
