#include "core/lts/nn/tensor.h"

namespace mps {

void putTensor(Archive& archive, const std::string& name, const Tensor& tensor) {
    const Tensor local = tensor.to(at::kCPU, at::kFloat).contiguous();
    archive.put(name, local.const_data_ptr<float>(), local.sizes().vec());
}

Tensor getTensor(const Archive& archive, const std::string& name, at::Device device) {
    return upload<float>(archive.get<float>(name), device).view(archive.array(name, ElementType::Float32).shape);
}

at::Generator seededGenerator(at::Device device, uint64_t seed) {
    at::Generator generator = at::globalContext().defaultGenerator(device).clone();
    generator.set_current_seed(seed);
    return generator;
}

} // namespace mps
