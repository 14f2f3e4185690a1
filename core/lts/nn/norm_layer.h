#pragma once

#include "core/lts/nn/tensor.h"

namespace mps {

/// y = residual + dropout(PReLU(gain · (x − mean) / deviation + bias)), the pattern that the decoder uses twice.
struct NormLayer {
    enum class Kind : uint8_t { Layer, Batch }; ///< Statistics of each row, or of each column.
    static constexpr double stabiliser = 1e-5;

    Kind kind = Kind::Layer;
    Tensor gain;
    Tensor bias;
    Tensor slope;
    double dropout = 0;
    uint64_t dropoutSeed = 0; ///< The backward pass draws the same mask again instead of keeping it.
};

struct Moments {
    Tensor mean;
    Tensor inverseDeviation;
};

struct NormOutput {
    Tensor output;
    Moments moments;
};

struct NormGradients {
    Tensor input;
    Tensor gain;
    Tensor bias;
    Tensor slope;
};

// In both versions `residual` may be undefined. A batch layer takes its statistics from `known` where that is
// given, as in evaluation; the backward pass is for statistics that came from the input.

/// Torch's own operators, for any device.
namespace stock {
NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual, const Moments* known);
NormGradients backward(const NormLayer& layer, const Tensor& input, const Moments& moments, const Tensor& gradient);
} // namespace stock

/// One or two passes over memory, for the CPU. Results do not depend on the number of threads.
namespace fused {
NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual, const Moments* known);
NormGradients backward(const NormLayer& layer, const Tensor& input, const Moments& moments, const Tensor& gradient);
} // namespace fused

} // namespace mps
