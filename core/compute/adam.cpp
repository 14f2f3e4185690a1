#include "core/compute/adam.h"

namespace mps {

void Adam::step(NamedTensors& weights, const NamedTensors& gradients, double learningRate, double weightDecay) {
    std::vector<Tensor> values;
    std::vector<Tensor> slopes;
    std::vector<Tensor> means;
    std::vector<Tensor> squares;
    std::vector<Tensor> steps;
    for (const auto& [name, gradient] : gradients) {
        const Tensor& weight = weights.at(name);
        const auto stateOf = [&](const std::string& key, at::IntArrayRef shape) {
            Tensor& tensor = state[key];
            return tensor.defined() ? tensor : tensor = at::zeros(shape, weight.options());
        };
        values.push_back(weight);
        TORCH_INTERNAL_ASSERT(gradient.scalar_type() == at::kFloat);
        slopes.push_back(gradient.contiguous());
        means.push_back(stateOf("mean/" + name, weight.sizes()));
        squares.push_back(stateOf("square/" + name, weight.sizes()));
        steps.push_back(stateOf("steps/" + name, {}));
    }
    at::_foreach_add_(steps, 1);
    at::_fused_adamw_(values, slopes, means, squares, {}, steps, learningRate, /*beta1=*/0.9, /*beta2=*/0.999,
                      weightDecay, /*eps=*/1e-8, /*amsgrad=*/false, /*maximize=*/false);
}

} // namespace mps
