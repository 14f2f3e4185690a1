#include "core/lts/scalar/scalar_network.h"

namespace mps {
namespace {

constexpr int64_t scalarWidth = 64;

} // namespace

ScalarNetwork::ScalarNetwork(uint64_t seed) : parameters(seed, at::kCPU) {
    parameters.constant("decoder/bias", scalarWidth + 1, 0);
    parameters.linear("decoder/block", scalarWidth, scalarWidth);
    parameters.constant("decoder/block_bias", scalarWidth, 0);
    parameters.linear("decoder/output", scalarWidth, 1);
}

// The last column of an encoder is its v.
ScalarNetwork::Trace ScalarNetwork::forward(const std::vector<Block>& blocks, const Tensor& inputs) {
    std::vector<Tensor> encoders;
    for (const auto& [name, width] : blocks) {
        const bool isNew = !parameters.values.contains(name);
        encoders.push_back(parameters.normal(name, {width, scalarWidth + 1}, 0.1));
        Archive::require(encoders.back().size(0) == width, name);
        if (isNew)
            encoders.back().select(1, scalarWidth).zero_();
    }
    const NamedTensors& weights = parameters.values;
    Trace trace{inputs, at::cat(encoders)};
    const Tensor sums = at::addmm(weights.at("decoder/bias"), inputs, trace.encoders);
    trace.first = sums.narrow(1, 0, scalarWidth).relu();
    trace.hidden = at::addmm(weights.at("decoder/block_bias"), trace.first, weights.at("decoder/block")).relu_();
    trace.outputs = at::addmm(sums.narrow(1, scalarWidth, 1), trace.hidden, weights.at("decoder/output"));
    return trace;
}

NamedTensors ScalarNetwork::backward(const std::vector<Block>& blocks, const Trace& trace,
                                     const Tensor& gradient) const {
    const NamedTensors& weights = parameters.values;
    const Tensor atHidden = at::threshold_backward(gradient * weights.at("decoder/output").t(), trace.hidden, 0);
    const Tensor atSums =
        at::cat({at::threshold_backward(atHidden.mm(weights.at("decoder/block").t()), trace.first, 0), gradient}, 1);
    NamedTensors gradients{{"decoder/output", trace.hidden.t().mm(gradient)},
                           {"decoder/block", trace.first.t().mm(atHidden)},
                           {"decoder/block_bias", atHidden.sum(0)},
                           {"decoder/bias", atSums.sum(0)}};
    const Tensor atEncoders = trace.inputs.t().mm(atSums);
    for (int64_t first = 0; const auto& [name, width] : blocks)
        if (width > 0)
            gradients[name] = atEncoders.narrow(0, std::exchange(first, first + width), width);
    return gradients;
}

} // namespace mps
