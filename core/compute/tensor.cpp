#include "core/compute/tensor.h"

#include <ATen/CPUGeneratorImpl.h>

namespace mps {

Tensor sendTo(at::Device device, const Tensor& host) {
    return device.is_cpu() ? host : host.to(device, host.scalar_type(), /*non_blocking=*/true);
}

Tensor stagingFor(at::Device device, at::IntArrayRef shape, at::ScalarType type) {
    // Torch keeps pinned blocks for good, so the few large copies go without.
    constexpr int64_t pinnedValuesAtMost = 4 << 20;
    const int64_t count = c10::multiply_integers(shape);
    return at::empty(shape,
                     at::dtype(type).pinned_memory(device.is_cuda() && count > 0 && count <= pinnedValuesAtMost));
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

at::Generator seededGenerator(uint64_t seed) {
    return at::detail::createCPUGenerator(seed);
}

Tensor unitRows(const Tensor& values) {
    return values / at::linalg_vector_norm(values, 2, {1}, true).clamp_min_(1e-12);
}

} // namespace mps
