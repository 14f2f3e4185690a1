#include "core/lts/nn/decoder.h"

#include "core/lts/nn/product.h"

namespace mps {
namespace {

const std::string prefix = "decoder/";
constexpr double statisticsMomentum = 0.1;

Tensor backwardThrough(const NormLayer& layer, const std::string& name, const Tensor& input, const Moments& moments,
                       const Tensor& gradient, NamedTensors& gradients) {
    const NormGradients result = (input.is_cpu() ? fused::backward : stock::backward)(layer, input, moments, gradient);
    gradients[prefix + name + "_gain"] = result.gain;
    gradients[prefix + name + "_bias"] = result.bias;
    gradients[prefix + name + "_slope"] = result.slope;
    return result.input;
}

} // namespace

Decoder::Decoder(Parameters& parameters, int hiddenWidth, int classCount) : parameters_(parameters) {
    for (const char* layer : {"first", "second"}) {
        parameters.constant(prefix + layer + "_gain", hiddenWidth, 1);
        parameters.constant(prefix + layer + "_bias", hiddenWidth, 0);
        parameters.constant(prefix + layer + "_slope", 1, 0.25);
    }
    parameters.linear(prefix + "block", hiddenWidth, hiddenWidth);
    parameters.constant(prefix + "running_mean", hiddenWidth, 0);
    parameters.constant(prefix + "running_variance", hiddenWidth, 1);
    parameters.linear(prefix + "output", hiddenWidth, classCount);
    parameters.constant(prefix + "output_bias", classCount, 0);
}

const Tensor& Decoder::weight(const std::string& name) const {
    return parameters_.values.at(prefix + name);
}

Decoder::Trace Decoder::run(const Tensor& encoding, double dropout, uint64_t seed, const Moments* known) const {
    const auto normalise = encoding.is_cpu() ? fused::forward : stock::forward;
    const auto layer = [&](NormLayer::Kind kind, const std::string& name, uint64_t layerSeed) {
        return NormLayer{kind,     weight(name + "_gain"), weight(name + "_bias"), weight(name + "_slope"), dropout,
                         layerSeed};
    };
    Trace trace;
    trace.first = layer(NormLayer::Kind::Layer, "first", seed);
    trace.second = layer(NormLayer::Kind::Batch, "second", ~seed);
    trace.encoding = encoding;
    trace.blockWeight = weight("block").to(encoding.scalar_type());
    trace.outputWeight = weight("output").to(encoding.scalar_type());
    trace.hidden = normalise(trace.first, encoding, {}, nullptr);
    trace.blockInput = product(trace.hidden.output, trace.blockWeight, encoding.scalar_type());
    trace.combined = normalise(trace.second, trace.blockInput, trace.hidden.output, known);
    trace.logits = product(trace.combined.output, trace.outputWeight, at::kFloat).add_(weight("output_bias"));
    return trace;
}

Decoder::Trace Decoder::runFrozen(const Tensor& encoding) const {
    const Moments running{weight("running_mean"), (weight("running_variance") + NormLayer::stabiliser).rsqrt_()};
    return run(encoding, 0, 0, &running);
}

Tensor Decoder::evaluate(const Tensor& encoding) const {
    return runFrozen(encoding).logits;
}

Tensor Decoder::represent(const Tensor& encoding) const {
    return runFrozen(encoding).combined.output;
}

Decoder::Trace Decoder::forward(const Tensor& encoding, double dropout, Random& random) {
    Trace trace = run(encoding, dropout, random.next(), nullptr);
    const auto rows = static_cast<double>(encoding.size(0));
    const Moments& batch = trace.combined.moments;
    const Tensor variance = (batch.inverseDeviation.pow(-2) - NormLayer::stabiliser) * (rows / std::max(rows - 1, 1.0));
    weight("running_mean").lerp_(batch.mean, statisticsMomentum);
    weight("running_variance").lerp_(variance, statisticsMomentum);
    return trace;
}

Tensor Decoder::backward(Trace trace, const Tensor& logitGradient, NamedTensors& gradients) {
    const Tensor atLogits = logitGradient.to(trace.encoding.scalar_type());
    gradients[prefix + "output_bias"] = logitGradient.sum(0);
    gradients[prefix + "output"] = product(std::exchange(trace.combined.output, {}).t(), atLogits, at::kFloat);

    // The residual hands this gradient to the first layer as it is; the block adds its share below.
    const Tensor atHidden = product(atLogits, trace.outputWeight.t(), atLogits.scalar_type());
    const Tensor atBlock = backwardThrough(trace.second, "second", std::exchange(trace.blockInput, {}),
                                           trace.combined.moments, atHidden, gradients);
    gradients[prefix + "block"] = product(std::exchange(trace.hidden.output, {}).t(), atBlock, at::kFloat);
    addProduct(atHidden, atBlock, trace.blockWeight.t());
    return backwardThrough(trace.first, "first", trace.encoding, trace.hidden.moments, atHidden, gradients);
}

} // namespace mps
