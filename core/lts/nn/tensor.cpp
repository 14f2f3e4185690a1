#include "core/lts/nn/tensor.h"

namespace mps {

Tensor sendTo(at::Device device, const Tensor& host) {
    // Torch keeps pinned blocks for good, so the few large copies go without.
    constexpr size_t pinnedBytesAtMost = 16U << 20U;
    const bool pins = device.is_cuda() && host.numel() > 0 && host.nbytes() <= pinnedBytesAtMost;
    return (pins ? host.pin_memory() : host).to(device, host.scalar_type(), /*non_blocking=*/true);
}

std::vector<Tensor> downloadTogether(const std::vector<Tensor>& tensors) {
    std::vector<Tensor> parts;
    std::vector<int64_t> sizes;
    for (const Tensor& tensor : tensors) {
        parts.push_back(tensor.to(at::kFloat).flatten());
        sizes.push_back(tensor.numel());
    }
    parts = at::cat(parts).cpu().split_with_sizes(sizes);
    for (size_t i = 0; i < parts.size(); ++i)
        parts[i] = parts[i].view(tensors[i].sizes());
    return parts;
}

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

Tensor dropoutMask(const Tensor& values, double share, uint64_t seed) {
    return at::empty(values.sizes(), values.options().dtype(at::kBool))
        .bernoulli_(1 - share, seededGenerator(values.device(), seed));
}

Tensor dropped(const Tensor& values, double share, uint64_t seed) {
    return share == 0 ? values : (values.to(at::kFloat) * dropoutMask(values, share, seed)).div_(1 - share);
}

Tensor unitRows(const Tensor& values) {
    return values / at::linalg_vector_norm(values, 2, {1}, true).clamp_min_(1e-12);
}

} // namespace mps
