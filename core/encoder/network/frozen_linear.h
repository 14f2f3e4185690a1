#pragma once

#include "core/encoder/network/transformer.h"

namespace mps {

/// A linear map whose weights never change, prepared once for this CPU's fastest product. It runs on the calling
/// thread alone.
class FrozenLinear {
public:
    FrozenLinear(const Affine& map, bool mayRound);

    [[nodiscard]] int64_t outputs() const { return bias_.numel(); }
    /// So many rows at a time keep its work in the cache.
    [[nodiscard]] int64_t rowsAtOnce() const;
    void apply(const float* input, int64_t rows, float* output) const;

private:
    void applyInBytes(const float* input, int64_t rows, float* output) const;

    int64_t inputs_;
    Tensor weights_; ///< Inputs by outputs. As bytes, they are in panels of outputs, with four inputs side by side.
    Tensor bias_;
    // For bytes alone, by output.
    Tensor steps_;
    Tensor sums_;
};

} // namespace mps
