#pragma once

#include "core/compute/tensor.h"

#include <map>

namespace mps {

using NamedTensors = std::map<std::string, Tensor>;

Archive toArchive(const NamedTensors& tensors);
NamedTensors tensorsFromArchive(const Archive& archive, at::Device device);

/// A model's float32 weights, made on first use: most of many candidate paths may never be sampled.
class Parameters {
public:
    Parameters(uint64_t seed, at::Device device) : seed_(seed), device_(device) {}

    // A starting value depends on the seed and the name alone, not on the order of use. A table that was loaded with
    // fewer rows than are asked for gains rows of zeros.
    const Tensor& constant(const std::string& name, at::IntArrayRef shape, float value);
    const Tensor& normal(const std::string& name, at::IntArrayRef shape, double deviation);
    /// Uniform within ±1/√inputs, as in torch.nn.Linear.
    const Tensor& linear(const std::string& name, int64_t inputs, int64_t outputs);

    NamedTensors values;

private:
    [[nodiscard]] at::Generator generatorFor(const std::string& name) const;

    uint64_t seed_;
    at::Device device_;
};

} // namespace mps
