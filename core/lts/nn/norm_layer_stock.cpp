#include "core/lts/nn/norm_layer.h"

namespace mps::stock {
namespace {

/// All before the PReLU, for an input in float32.
NormOutput normalised(const NormLayer& layer, const Tensor& input, const Moments* known) {
    if (layer.kind == NormLayer::Kind::Layer) {
        const auto [output, mean, inverseDeviation] =
            at::native_layer_norm(input, input.size(1), layer.gain, layer.bias, NormLayer::stabiliser);
        return {output, {mean, inverseDeviation}};
    }
    if (known) {
        const Tensor scale = layer.gain * known->inverseDeviation;
        return {at::addcmul(at::addcmul(layer.bias, known->mean, scale, -1), input, scale), *known};
    }
    const auto [output, mean, inverseDeviation] =
        at::native_batch_norm(input, layer.gain, layer.bias, {}, {}, /*training=*/true, 0, NormLayer::stabiliser);
    return {output, {mean, inverseDeviation}};
}

} // namespace

NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual, const Moments* known) {
    const NormOutput normal = normalised(layer, input.to(at::kFloat), known);
    const Tensor output = dropped(at::prelu(normal.output, layer.slope), layer.dropout, layer.dropoutSeed);
    return {(residual.defined() ? output.add_(residual) : output).to(input.scalar_type()), normal.moments};
}

NormGradients backward(const NormLayer& layer, const Tensor& input, const Moments& moments, const Tensor& gradient) {
    const Tensor wide = input.to(at::kFloat);
    const auto [affine, slopes] =
        at::_prelu_kernel_backward(dropped(gradient.to(at::kFloat), layer.dropout, layer.dropoutSeed),
                                   normalised(layer, wide, &moments).output, layer.slope);
    const std::array wanted{true, true, true};
    const auto [atInput, atGain, atBias] =
        layer.kind == NormLayer::Kind::Layer
            ? at::native_layer_norm_backward(affine, wide, wide.size(1), moments.mean, moments.inverseDeviation,
                                             layer.gain, layer.bias, wanted)
            : at::native_batch_norm_backward(affine, wide, layer.gain, {}, {}, moments.mean, moments.inverseDeviation,
                                             /*train=*/true, NormLayer::stabiliser, wanted);
    return {atInput.to(input.scalar_type()), atGain, atBias, slopes.sum().view({1})};
}

} // namespace mps::stock
