#pragma once

#include "core/base/random.h"
#include "core/compute/dropout.h"
#include "core/compute/parameters.h"
#include "core/lts/nn/norm_layer.h"

namespace mps {

/// From the weighted sum of path encodings z to class scores:
///   h = dropout(PReLU(LayerNorm(z))),  logits = (h + dropout(PReLU(BatchNorm(h W₁)))) W₂ + b.
/// The backward pass is written out, so that it shares fused kernels and keeps few activations.
class Decoder {
public:
    Decoder(Parameters& parameters, const Placement& placement, const LtsSettings& settings, int classCount);

    /// Float32 logits, with no dropout and the running batch statistics.
    [[nodiscard]] Tensor evaluate(const Tensor& encoding) const;

    /// What the last layer reads, in the same way.
    [[nodiscard]] Tensor represent(const Tensor& encoding) const;

    /// What the backward pass needs of a training pass.
    struct Trace {
        NormLayer first, second;
        Tensor blockWeight, outputWeight;
        NormOutput hidden, combined;
        Tensor logits;
    };
    /// The dropout of the two layers.
    using Masks = std::array<Tensor, 2>;
    Masks drawMasks(const Tensor& encoding, Random& random);
    [[nodiscard]] Trace forward(const Tensor& encoding, const Masks& masks) const;
    /// Adds the decoder's gradients to `gradients`, and returns the gradient at the encoding.
    static Tensor backward(Trace trace, const Tensor& logitGradient, NamedTensors& gradients);

private:
    [[nodiscard]] const Tensor& weight(const std::string& name) const;
    [[nodiscard]] NormLayer layer(NormLayer::Kind kind, Tensor mask = {}) const;
    [[nodiscard]] Trace run(const Tensor& encoding, NormLayer first, NormLayer second) const;

    Parameters& parameters_;
    Placement placement_;
    Dropout dropout_;
};

} // namespace mps
