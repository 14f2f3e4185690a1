#pragma once

#include "core/compute/parameters.h"

namespace mps {

/// From the features X of some paths and of the context to one number:
///   z = relu(Σ Xₘ Wₘ + b₁),  h = relu(z W₂ + b₂),  output = h w + Σ Xₘ vₘ + b.
/// The last sum lets it be exactly linear where the data is.
class ScalarNetwork {
public:
    /// The features of a path side by side with those of others.
    struct Block {
        std::string name;
        int64_t width = 0;
    };
    static Block blockOfPath(int candidate, int64_t width) { return {"encoder/" + std::to_string(candidate), width}; }
    static Block blockOfContext(int64_t width) { return {"decoder/context", width}; }

    explicit ScalarNetwork(uint64_t seed);

    struct Trace {
        Tensor inputs, encoders, first, hidden, outputs;
    };
    Trace forward(const std::vector<Block>& blocks, const Tensor& inputs);
    /// `gradient` is that of the loss at the outputs.
    [[nodiscard]] NamedTensors backward(const std::vector<Block>& blocks, const Trace& trace,
                                        const Tensor& gradient) const;

    Parameters parameters;
};

} // namespace mps
