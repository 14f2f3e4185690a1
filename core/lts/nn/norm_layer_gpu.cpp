#include "core/lts/nn/norm_layer.h"

namespace mps::gpu {

NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual) {
    NormTrace trace{converted(input, at::kFloat)};
    Tensor runningMean = layer.runningMean;
    Tensor runningVariance = layer.runningVariance;
    std::tie(trace.beforeSlope, trace.mean, trace.inverseDeviation) =
        layer.kind == NormLayer::Kind::Layer
            ? at::native_layer_norm(trace.input, input.size(1), layer.gain, layer.bias, NormLayer::stabiliser)
            : at::_native_batch_norm_legit(trace.input, layer.gain, layer.bias, runningMean, runningVariance,
                                           /*training=*/layer.kind == NormLayer::Kind::Batch, NormLayer::momentum,
                                           NormLayer::stabiliser);
    Tensor output = at::prelu(trace.beforeSlope, layer.slope);
    if (residual.defined())
        output = layer.mask.defined() ? at::addcmul(residual, output, layer.mask) : output.add_(residual);
    else if (layer.mask.defined())
        output.mul_(layer.mask);
    return {converted(output, layer.type), trace};
}

NormGradients backward(const NormLayer& layer, const NormTrace& trace, const Tensor& gradient) {
    const auto [affine, slopes] = at::_prelu_kernel_backward(
        layer.mask.defined() ? gradient * layer.mask : converted(gradient, at::kFloat), trace.beforeSlope, layer.slope);
    const std::array wanted{true, true, true};
    const auto [atInput, atGain, atBias] =
        layer.kind == NormLayer::Kind::Layer
            ? at::native_layer_norm_backward(affine, trace.input, trace.input.size(1), trace.mean,
                                             trace.inverseDeviation, layer.gain, layer.bias, wanted)
            : at::native_batch_norm_backward(affine, trace.input, layer.gain, {}, {}, trace.mean,
                                             trace.inverseDeviation, /*train=*/true, NormLayer::stabiliser, wanted);
    return {converted(atInput, layer.type), atGain, atBias, slopes.sum_to_size({1})};
}

} // namespace mps::gpu
