#pragma once

#include "core/compute/tensor.h"

namespace mps {

/// Dropout masks that cost nothing to draw, and are the same on every device. There is one fixed random pattern, and
/// a mask is a view of it: mask[row][column] = pattern[shift + row + column], with a shift that follows from the seed.
/// So the draws along each row, and along each column, are independent.
class Dropout {
public:
    Dropout(double share, at::Device device) : share_(share), device_(device) {}

    /// What each value is multiplied by: 0, or 1 / (1 − share). Undefined where the share is 0.
    Tensor mask(int64_t rows, int64_t width, uint64_t seed);

private:
    double share_;
    at::Device device_;
    Tensor pattern_;
};

} // namespace mps
