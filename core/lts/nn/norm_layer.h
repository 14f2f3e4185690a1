#pragma once

#include "core/compute/tensor.h"

namespace mps {

/// y = residual + mask · PReLU(gain · (x − mean) / deviation + bias), the pattern that the decoder uses twice.
struct NormLayer {
    enum class Kind : uint8_t {
        Layer,      ///< With the statistics of each row.
        Batch,      ///< With those of each column, which the running ones then follow.
        FrozenBatch ///< With the running ones. It has no backward pass.
    };
    static constexpr double stabiliser = 1e-5;
    static constexpr double momentum = 0.1;

    Kind kind = Kind::Layer;
    Tensor gain;
    Tensor bias;
    Tensor slope;
    Tensor mask;                      ///< Of dropout. Undefined for none.
    at::ScalarType type = at::kFloat; ///< Of the output, and of the gradient at the input.
    Tensor runningMean;
    Tensor runningVariance;
};

/// What the backward pass needs besides the layer.
struct NormTrace {
    Tensor input;
    Tensor mean;
    Tensor inverseDeviation;
    Tensor beforeSlope; ///< Kept on a GPU only.
};

struct NormOutput {
    Tensor output;
    NormTrace trace;
};

struct NormGradients {
    Tensor input;
    Tensor gain;
    Tensor bias;
    Tensor slope;
};

// In both versions `residual` may be undefined.

/// Torch's own operators, which run on any device.
namespace gpu {
NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual);
NormGradients backward(const NormLayer& layer, const NormTrace& trace, const Tensor& gradient);
} // namespace gpu

/// One or two passes over memory. Results do not depend on the number of threads.
namespace cpu {
NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual);
NormGradients backward(const NormLayer& layer, const NormTrace& trace, const Tensor& gradient);
} // namespace cpu

} // namespace mps
