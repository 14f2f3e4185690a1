#include "core/lts/nn/decoder.h"

#include "core/compute/product.h"

namespace mps {
namespace {

const std::string prefix = "decoder/";

Tensor backwardThrough(const NormLayer& layer, const std::string& name, const NormTrace& trace, const Tensor& gradient,
                       NamedTensors& gradients) {
    const NormGradients result = (gradient.is_cpu() ? cpu::backward : gpu::backward)(layer, trace, gradient);
    gradients[prefix + name + "_gain"] = result.gain;
    gradients[prefix + name + "_bias"] = result.bias;
    gradients[prefix + name + "_slope"] = result.slope;
    return result.input;
}

} // namespace

Decoder::Decoder(Parameters& parameters, const Placement& placement, const LtsSettings& settings, int classCount)
    : parameters_(parameters), placement_(placement), dropout_(settings.dropout, placement.device) {
    const int hiddenWidth = settings.hiddenWidth;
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

NormLayer Decoder::layer(NormLayer::Kind kind, Tensor mask) const {
    const std::string name = kind == NormLayer::Kind::Layer ? "first" : "second";
    return {.kind = kind,
            .gain = weight(name + "_gain"),
            .bias = weight(name + "_bias"),
            .slope = weight(name + "_slope"),
            .mask = std::move(mask),
            .type = placement_.activationType,
            .runningMean = weight("running_mean"),
            .runningVariance = weight("running_variance")};
}

Decoder::Trace Decoder::run(const Tensor& encoding, NormLayer first, NormLayer second) const {
    const auto normalise = encoding.is_cpu() ? cpu::forward : gpu::forward;
    Trace trace{std::move(first), std::move(second), converted(weight("block"), placement_.activationType),
                converted(weight("output"), placement_.activationType)};
    trace.hidden = normalise(trace.first, encoding, {});
    trace.combined = normalise(trace.second, product(trace.hidden.output, trace.blockWeight, placement_.sumType),
                               trace.hidden.output);
    trace.logits = product(trace.combined.output, trace.outputWeight, at::kFloat).add_(weight("output_bias"));
    return trace;
}

Tensor Decoder::evaluate(const Tensor& encoding) const {
    return run(encoding, layer(NormLayer::Kind::Layer), layer(NormLayer::Kind::FrozenBatch)).logits;
}

Tensor Decoder::represent(const Tensor& encoding) const {
    return run(encoding, layer(NormLayer::Kind::Layer), layer(NormLayer::Kind::FrozenBatch)).combined.output;
}

Decoder::Masks Decoder::drawMasks(const Tensor& encoding, Random& random) {
    const uint64_t seed = random.next();
    return {dropout_.mask(encoding.size(0), encoding.size(1), seed),
            dropout_.mask(encoding.size(0), encoding.size(1), ~seed)};
}

Decoder::Trace Decoder::forward(const Tensor& encoding, const Masks& masks) const {
    return run(encoding, layer(NormLayer::Kind::Layer, masks[0]), layer(NormLayer::Kind::Batch, masks[1]));
}

Tensor Decoder::backward(Trace trace, const Tensor& logitGradient, NamedTensors& gradients) {
    const Tensor atLogits = converted(logitGradient, trace.first.type);
    gradients[prefix + "output_bias"] = logitGradient.sum(0);
    gradients[prefix + "output"] = product(std::exchange(trace.combined.output, {}).t(), atLogits, at::kFloat);

    // The residual hands this gradient to the first layer as it is; the block adds its share below.
    const Tensor atHidden = product(atLogits, trace.outputWeight.t(), atLogits.scalar_type());
    const Tensor atBlock =
        backwardThrough(trace.second, "second", std::exchange(trace.combined.trace, {}), atHidden, gradients);
    gradients[prefix + "block"] = product(std::exchange(trace.hidden.output, {}).t(), atBlock, at::kFloat);
    addProduct(atHidden, atBlock, trace.blockWeight.t());
    return backwardThrough(trace.first, "first", trace.hidden.trace, atHidden, gradients);
}

} // namespace mps
