#include "tests/bench/engine/stand_in_device.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/EmptyTensor.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <ATen/native/CPUFallback.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <c10/core/impl/alloc_cpu.h>
#include <torch/library.h>

#include <set>

namespace mps {
namespace {

using at::Tensor;

int waits = 0;
bool isInsideOperator = false;

void countWait() {
    waits += isInsideOperator ? 0 : 1;
}

struct Allocator : at::Allocator {
    at::DataPtr allocate(size_t bytes) override {
        void* data = c10::alloc_cpu(bytes);
        return {data, data, c10::free_cpu, {at::kPrivateUse1, 0}};
    }
    void copy_data(void* target, const void* source, size_t bytes) const override {
        default_copy_data(target, source, bytes);
    }
} allocator;

struct Hooks : at::PrivateUse1HooksInterface {
    [[nodiscard]] bool hasPrimaryContext(at::DeviceIndex) const override { return true; }
    [[nodiscard]] const at::Generator& getDefaultGenerator(at::DeviceIndex) const override {
        return at::detail::getDefaultCPUGenerator();
    }
} hooks;

struct Guard : c10::impl::NoOpDeviceGuardImpl<at::kPrivateUse1> {
    [[nodiscard]] at::Device getDevice() const override { return {at::kPrivateUse1, 0}; }
};

Tensor emptyStrided(at::IntArrayRef sizes, at::IntArrayRef strides, std::optional<at::ScalarType> type,
                    std::optional<at::Layout>, std::optional<at::Device>, std::optional<bool>) {
    return at::detail::empty_strided_generic(
        sizes, strides, &allocator, c10::DispatchKeySet(c10::DispatchKey::PrivateUse1), type.value_or(at::kFloat));
}

Tensor empty(at::IntArrayRef sizes, std::optional<at::ScalarType> type, std::optional<at::Layout>,
             std::optional<at::Device>, std::optional<bool>, std::optional<at::MemoryFormat> format) {
    return at::detail::empty_generic(sizes, &allocator, c10::DispatchKeySet(c10::DispatchKey::PrivateUse1),
                                     type.value_or(at::kFloat), format);
}

Tensor onHost(const Tensor& tensor) {
    return tensor.is_cpu()
               ? tensor
               : at::from_blob(tensor.data_ptr(), tensor.sizes(), tensor.strides(), at::dtype(tensor.scalar_type()));
}

Tensor copyFrom(const Tensor& source, const Tensor& target, bool isQueued) {
    if (target.is_cpu() || (source.is_cpu() && !isQueued))
        countWait();
    if (target.numel() > 0)
        onHost(target).copy_(onHost(source));
    return target;
}

Tensor copyFromAndResize(const Tensor& source, const Tensor& target) {
    if (source.sizes() != target.sizes())
        target.set_data(at::empty(source.sizes(), target.options()));
    return copyFrom(source, target, true);
}

/// Torch has this for CUDA alone.
Tensor productAs(const Tensor& left, const Tensor& right, at::ScalarType type) {
    TORCH_CHECK(left.scalar_type() == right.scalar_type() && left.device() == right.device() && type == at::kFloat);
    return left.to(type).mm(right.to(type));
}

void requireOnDevice(const c10::OperatorHandle& operation, const c10::IValue& argument) {
    if (argument.isList())
        for (const c10::IValue& item : argument.toListRef())
            requireOnDevice(operation, item);
    // A single number may stay on the host.
    if (argument.isTensor() && argument.toTensor().defined() && argument.toTensor().dim() > 0)
        TORCH_CHECK(!argument.toTensor().is_cpu(), operation.schema().name(), " was given a tensor on the host");
}

void computeOnHost(const c10::OperatorHandle& operation, torch::jit::Stack* stack) {
    // The size or the value of what these return must come back from the device.
    static const std::set<std::string> waiting{"aten::_local_scalar_dense",
                                               "aten::nonzero",
                                               "aten::masked_select",
                                               "aten::equal",
                                               "aten::_unique2",
                                               "aten::bincount",
                                               "aten::repeat_interleave",
                                               "aten::_linalg_check_errors"};
    if (waiting.contains(operation.schema().name()))
        countWait();
    for (const c10::IValue& argument : torch::jit::last(stack, operation.schema().arguments().size()))
        requireOnDevice(operation, argument);
    const bool wasInside = std::exchange(isInsideOperator, true);
    at::native::cpu_fallback(operation, stack, /*error_on_views=*/true);
    isInsideOperator = wasInside;
}

struct Registration {
    Registration() {
        c10::SetAllocator(at::kPrivateUse1, &allocator);
        at::RegisterPrivateUse1HooksInterface(&hooks);
        own.impl("empty.memory_format", empty);
        own.impl("empty_strided", emptyStrided);
        own.impl("_copy_from", copyFrom);
        own.impl("_copy_from_and_resize", copyFromAndResize);
        own.impl("mm.dtype", productAs);
        own.impl("as_strided", at::native::as_strided_tensorimpl);
        own.impl("view", at::native::view);
        own.impl("_reshape_alias", at::native::_reshape_alias);
        rest.fallback(torch::CppFunction::makeFromBoxedFunction<computeOnHost>());
    }

    Guard guard;
    c10::impl::DeviceGuardImplRegistrar guardEntry{at::kPrivateUse1, &guard};
    torch::Library own{torch::Library::IMPL, "aten", c10::DispatchKey::PrivateUse1, __FILE__, __LINE__};
    torch::Library rest{torch::Library::IMPL, "_", c10::DispatchKey::PrivateUse1, __FILE__, __LINE__};
};

} // namespace

ComputeDevice standInDevice() {
    static const Registration registration;
    return {"privateuseone:0", /*usesBFloat16=*/true, /*storesBFloat16=*/true};
}

int standInWaits() {
    return waits;
}

} // namespace mps
