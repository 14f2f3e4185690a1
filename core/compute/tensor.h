#pragma once

#include "core/compute/device.h"
#include "core/data/graph/matrix.h"

#include <ATen/ATen.h>

#include <numeric>
#include <span>

namespace mps {

using at::Tensor;

/// How many pieces of `size` hold `count`.
inline int64_t piecesOf(int64_t count, int64_t size) {
    return (count + size - 1) / size;
}

inline int64_t roundedUp(int64_t count, int64_t step) {
    return piecesOf(count, step) * step;
}

/// Tensor options for a compute device.
struct Placement {
    explicit Placement(const ComputeDevice& choice)
        : device(choice.name), activationType(choice.usesBFloat16 ? at::kBFloat16 : at::kFloat),
          storageType(choice.storesBFloat16 ? at::kBFloat16 : at::kFloat),
          sumType(device.is_cpu() ? activationType : at::kFloat) {}

    [[nodiscard]] at::TensorOptions floats() const { return at::dtype(at::kFloat).device(device); }
    [[nodiscard]] at::TensorOptions activations() const { return at::dtype(activationType).device(device); }
    [[nodiscard]] at::TensorOptions stored() const { return at::dtype(storageType).device(device); }

    at::Device device;
    at::ScalarType activationType;
    at::ScalarType storageType;
    /// Of what a product hands to a normalising layer. A GPU's layers want float32, and ours take either.
    at::ScalarType sumType;
};

/// Queues the copy, without waiting for what the device is doing.
Tensor sendTo(at::Device device, const Tensor& host);

/// Host memory from which a copy to the device can be queued.
Tensor stagingFor(at::Device device, at::IntArrayRef shape, at::ScalarType type);

template <typename T>
Tensor upload(std::span<const T> values, at::IntArrayRef shape, at::Device device) {
    const Tensor host = stagingFor(device, shape, c10::CppTypeToScalarType<T>::value);
    std::ranges::copy(values, host.mutable_data_ptr<T>());
    return sendTo(device, host);
}

template <typename T>
Tensor upload(std::span<const T> values, at::Device device) {
    return upload(values, {std::ssize(values)}, device);
}

/// Several lists in one copy.
template <typename T>
std::vector<Tensor> uploadTogether(const std::vector<std::span<const T>>& lists, at::Device device) {
    std::vector<int64_t> sizes;
    std::ranges::transform(lists, std::back_inserter(sizes), [](std::span<const T> list) { return std::ssize(list); });
    const Tensor host = stagingFor(device, std::reduce(sizes.begin(), sizes.end()), c10::CppTypeToScalarType<T>::value);
    T* next = host.mutable_data_ptr<T>();
    for (const std::span<const T> list : lists)
        next = std::ranges::copy(list, next).out;
    return sendTo(device, host).split_with_sizes(sizes);
}

/// Without a call to Torch where the type is right already.
inline Tensor converted(const Tensor& values, at::ScalarType type) {
    return values.scalar_type() == type ? values : values.to(type);
}

template <typename T>
std::vector<T> download(const Tensor& tensor) {
    const Tensor local = tensor.to(at::kCPU, c10::CppTypeToScalarType<T>::value).contiguous();
    return {local.const_data_ptr<T>(), local.const_data_ptr<T>() + local.numel()};
}

/// Without a copy, so the matrix must outlive it.
inline Tensor viewOf(const DenseMatrix& matrix) {
    return at::from_blob(const_cast<float*>(matrix.data()), {matrix.rows(), matrix.cols()});
}
inline Tensor uploadMatrix(const DenseMatrix& matrix, at::Device device) {
    return upload<float>({matrix.data(), static_cast<size_t>(matrix.size())}, {matrix.rows(), matrix.cols()}, device);
}
DenseMatrix downloadMatrix(const Tensor& tensor);

/// Brings tensors to the host as float32, all in one copy, so that the host waits for the device once.
std::vector<Tensor> downloadTogether(const std::vector<Tensor>& tensors);

/// Stored as float32 on no device, so that a model opens anywhere.
void putTensor(Archive& archive, const std::string& name, const Tensor& tensor);
Tensor getTensor(const Archive& archive, const std::string& name, at::Device device);

/// A generator of its own, so that runs neither share nor disturb Torch's global one. It is the CPU's, whatever the
/// device, because a GPU's would draw other numbers.
at::Generator seededGenerator(uint64_t seed);

/// Each row scaled to length 1. Zero rows stay zero.
Tensor unitRows(const Tensor& values);

} // namespace mps
