#include "core/lts/nn/tensor.h"

namespace mps {

DenseMatrix downloadMatrix(const Tensor& tensor) {
    DenseMatrix matrix(tensor.size(0), tensor.size(1));
    at::from_blob(matrix.data(), tensor.sizes()).copy_(tensor);
    return matrix;
}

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

Tensor dropped(const Tensor& values, double share, uint64_t seed) {
    if (share == 0)
        return values;
    const Tensor mask = at::empty(values.sizes(), values.options().dtype(at::kFloat));
    return values * mask.bernoulli_(1 - share, seededGenerator(values.device(), seed)).div_(1 - share);
}

Tensor unitRows(const Tensor& values) {
    return values / at::linalg_vector_norm(values, 2, {1}, true).clamp_min_(1e-12);
}

} // namespace mps
