#include "core/lts/nn/norm_layer.h"

namespace mps::stock {
namespace {

Tensor normalised(const NormLayer& layer, const Tensor& input, const Moments& moments) {
    const int64_t along = layer.kind == NormLayer::Kind::Layer ? 1 : 0;
    return (input - moments.mean.unsqueeze(along)).mul_(moments.inverseDeviation.unsqueeze(along));
}

} // namespace

NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual, const Moments* known) {
    Moments moments;
    if (known) {
        moments = *known;
    } else {
        const int64_t along = layer.kind == NormLayer::Kind::Layer ? 1 : 0;
        const auto [variance, mean] = at::var_mean(input.to(at::kFloat), along, /*unbiased=*/false);
        moments = {mean, (variance + NormLayer::stabiliser).rsqrt_()};
    }
    Tensor output =
        dropped(at::prelu(at::addcmul(layer.bias, normalised(layer, input, moments), layer.gain), layer.slope),
                layer.dropout, layer.dropoutSeed);
    if (residual.defined())
        output += residual;
    return {output.to(input.scalar_type()), moments};
}

NormGradients backward(const NormLayer& layer, const Tensor& input, const Moments& moments, const Tensor& gradient) {
    const Tensor standard = normalised(layer, input, moments);
    const Tensor beforePrelu = at::addcmul(layer.bias, standard, layer.gain);
    const Tensor afterPrelu = dropped(gradient.to(at::kFloat), layer.dropout, layer.dropoutSeed);
    const Tensor affine = at::where(beforePrelu > 0, afterPrelu, afterPrelu * layer.slope);

    const int64_t along = layer.kind == NormLayer::Kind::Layer ? 1 : 0;
    const Tensor scaled = affine * layer.gain;
    const Tensor centred = scaled - scaled.mean(along, true) - standard * (scaled * standard).mean(along, true);
    return {(centred * moments.inverseDeviation.unsqueeze(along)).to(input.scalar_type()), (affine * standard).sum(0),
            affine.sum(0), (afterPrelu * beforePrelu.clamp_max(0)).sum().view({1})};
}

} // namespace mps::stock
