#include "core/compute/cuda_kernel.h"

#include "core/compute/nvidia_library.h"
#include "core/compute/tensor.h"

namespace mps {
namespace {

template <typename... Arguments>
void mustCall(const NvidiaLibrary& library, const char* name, Arguments... arguments) {
    const int status = library.call(name, arguments...);
    TORCH_CHECK(status == 0, name, " gave CUDA error ", status);
}

/// Machine code, or for a card that is newer than the compiler, portable code that the driver translates.
std::string compiledFor(int capability, const char* text) {
    const std::string file = "libnvrtc.so." + std::to_string(GpuSurvey::here().build.cudaVersion / 1000);
    const NvidiaLibrary compiler(file.c_str());
    TORCH_CHECK(compiler.isFound(), file, " is missing");
    int count = 0;
    mustCall(compiler, "nvrtcGetNumSupportedArchs", &count);
    std::vector<int> known(count);
    mustCall(compiler, "nvrtcGetSupportedArchs", known.data());
    const bool isKnown = std::ranges::count(known, capability) > 0;

    void* program = nullptr;
    mustCall(compiler, "nvrtcCreateProgram", &program, text, "kernel.h", 0, nullptr, nullptr);
    const std::string card = "-arch=sm_" + std::to_string(capability);
    const std::array options{"-std=c++20", "-default-device", card.c_str()};
    mustCall(compiler, "nvrtcCompileProgram", program, isKnown ? 3 : 2, options.data());
    size_t bytes = 0;
    mustCall(compiler, isKnown ? "nvrtcGetCUBINSize" : "nvrtcGetPTXSize", program, &bytes);
    std::string code(bytes, '\0');
    mustCall(compiler, isKnown ? "nvrtcGetCUBIN" : "nvrtcGetPTX", program, code.data());
    mustCall(compiler, "nvrtcDestroyProgram", &program);
    return code;
}

const NvidiaLibrary& cudaDriver() {
    static const NvidiaLibrary driver(NvidiaLibrary::driverFile);
    return driver;
}

} // namespace

void* CudaKernel::functionOn(int gpu) {
    const std::scoped_lock lock(mutex_);
    void*& function = functions_[gpu];
    if (!function) {
        const std::string code = compiledFor(GpuSurvey::here().driver.gpus.at(gpu).capability, text_);
        void* module = nullptr;
        mustCall(cudaDriver(), "cuModuleLoadData", &module, code.data());
        mustCall(cudaDriver(), "cuModuleGetFunction", &function, module, name_);
    }
    return function;
}

void CudaKernel::launch(int gpu, int64_t blocks, int64_t layers, void** arguments) {
    mustCall(cudaDriver(), "cuLaunchKernel", functionOn(gpu), static_cast<unsigned>(blocks),
             static_cast<unsigned>(layers), 1U, threadsOfBlock_, 1U, 1U, /*shared bytes*/ 0U, /*stream*/ nullptr,
             arguments, nullptr);
}

} // namespace mps
