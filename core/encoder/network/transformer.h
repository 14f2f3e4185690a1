#pragma once

#include "core/base/job.h"
#include "core/base/ragged.h"
#include "core/compute/tensor.h"

namespace mps {

/// A pretrained network of the BERT kind, as its files give it. Nothing is read until it is asked for.
struct TransformerSource {
    int layerCount = 0;
    int headCount = 0;
    double stabiliser = 0; ///< Of the layer norms.
    int firstPosition = 0; ///< RoBERTa counts positions from 2.
    /// In float32, by the names that Hugging Face's models have.
    std::function<Tensor(const std::string& name)> weight;
    /// One row of the tokens' table, which is most of a multilingual model and is never held whole. Threads share it.
    std::function<void(int token, std::span<float> vector)> readToken;
};

/// A linear map, with a row of `weight` for each output, or a layer norm's gain and bias.
struct Affine {
    Affine() = default;
    Affine(const TransformerSource& source, const std::string& name)
        : weight(source.weight(name + ".weight")), bias(source.weight(name + ".bias")) {}

    Tensor weight;
    Tensor bias;
};

/// x ← attentionNorm(x + merge(attention(project(x)))), then x ← outputNorm(x + shrink(GELU(expand(x)))).
struct TransformerLayer {
    TransformerLayer(const TransformerSource& source, int number);

    Affine project; ///< To queries, keys and values.
    Affine merge;
    Affine attentionNorm;
    Affine expand;
    Affine shrink;
    Affine outputNorm;
};

/// From texts as tokens to vectors of length 1: the mean of the last layer over each text's tokens.
class Transformer {
public:
    /// Unless the device is held to float32, products are in the narrowest type that it is fast in.
    static std::unique_ptr<Transformer> make(const TransformerSource& source, const ComputeDevice& device);
    virtual ~Transformer() = default;

    [[nodiscard]] int width() const { return static_cast<int>(positions_.size(1)); }
    [[nodiscard]] int tokensAtMost() const { return static_cast<int>(positions_.size(0)); }
    /// Each text has from 1 to tokensAtMost() tokens. Threads may call it at once.
    [[nodiscard]] DenseMatrix encode(const Ragged<int>& texts, const Job& job) const;

protected:
    explicit Transformer(const TransformerSource& source);

    /// Writes a row of `sums` for each text: the sum over its tokens. `order` has the texts, longest first.
    virtual void sumTokens(const Ragged<int>& texts, const std::vector<int>& order, DenseMatrix& sums,
                           const Job& job) const = 0;
    static std::string stage();

    TransformerSource source_;
    Tensor positions_; ///< With the vector that all tokens of a first sentence get.
    Affine inputNorm_;
};

/// Fused kernels, on texts that lie end to end. A text's vector does not depend on the others.
std::unique_ptr<Transformer> cpuTransformer(const TransformerSource& source, bool mayRound);
/// Torch's own operators on padded batches, for any device.
std::unique_ptr<Transformer> batchedTransformer(const TransformerSource& source, const ComputeDevice& device);

} // namespace mps
