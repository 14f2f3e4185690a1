#pragma once

#include "core/graph/matrix.h"
#include "core/lts/device.h"

#include <ATen/ATen.h>

#include <span>

namespace mps {

using at::Tensor;

/// Tensor options for a compute device.
struct Placement {
    explicit Placement(const ComputeDevice& choice)
        : device(choice.name), activationType(choice.usesBFloat16 ? at::kBFloat16 : at::kFloat),
          storageType(choice.storesBFloat16 ? at::kBFloat16 : at::kFloat) {}

    [[nodiscard]] at::TensorOptions floats() const { return at::dtype(at::kFloat).device(device); }
    [[nodiscard]] at::TensorOptions activations() const { return at::dtype(activationType).device(device); }
    [[nodiscard]] at::TensorOptions stored() const { return at::dtype(storageType).device(device); }

    at::Device device;
    at::ScalarType activationType;
    at::ScalarType storageType;
};

/// Queues the copy, without waiting for what the device is doing.
Tensor sendTo(at::Device device, const Tensor& host);

template <typename T>
Tensor upload(std::span<const T> values, at::Device device) {
    const Tensor host = at::empty({std::ssize(values)}, c10::CppTypeToScalarType<T>::value);
    std::ranges::copy(values, host.mutable_data_ptr<T>());
    return sendTo(device, host);
}

template <typename T>
std::vector<T> download(const Tensor& tensor) {
    const Tensor local = tensor.to(at::kCPU, c10::CppTypeToScalarType<T>::value).contiguous();
    return {local.const_data_ptr<T>(), local.const_data_ptr<T>() + local.numel()};
}

DenseMatrix downloadMatrix(const Tensor& tensor);

/// Brings tensors to the host as float32, all in one copy, so that the host waits for the device once.
std::vector<Tensor> downloadTogether(const std::vector<Tensor>& tensors);

/// Stored as float32 on no device, so that a model opens anywhere.
void putTensor(Archive& archive, const std::string& name, const Tensor& tensor);
Tensor getTensor(const Archive& archive, const std::string& name, at::Device device);

/// A generator of its own, so that runs neither share nor disturb Torch's global one.
at::Generator seededGenerator(at::Device device, uint64_t seed);

/// 1 where a value is kept, and 0 where it is dropped.
Tensor dropoutMask(const Tensor& values, double share, uint64_t seed);
/// Dropout with Torch's operators. The mask depends on the seed and the shape alone, not on the type of the values.
Tensor dropped(const Tensor& values, double share, uint64_t seed);

/// Each row scaled to length 1. Zero rows stay zero.
Tensor unitRows(const Tensor& values);

} // namespace mps
