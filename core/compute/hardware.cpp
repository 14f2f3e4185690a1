#include "core/compute/hardware.h"

#include <ATen/Version.h>
#include <ATen/detail/CUDAHooksInterface.h>

#include <array>
#include <fstream>

namespace mps {
namespace {

constexpr int majorCapabilityAttribute = 75;
constexpr int minorCapabilityAttribute = 76;
/// CUDA's number for a machine without a card.
constexpr int noDevice = 100;

} // namespace

// Torch tells a GPU's name only through headers that need the CUDA toolkit, which we build without.
GpuDriver askGpuDriver(const char* library) {
    const NvidiaLibrary calls(library);
    if (!calls.isFound())
        return {};
    GpuDriver driver{.failure = calls.call("cuInit", 0U)};
    if (driver.failure == noDevice || driver.failure == NvidiaLibrary::stub)
        return {};
    calls.call("cuDriverGetVersion", &driver.cudaVersion);
    int count = 0;
    if (driver.failure == 0)
        driver.failure = calls.call("cuDeviceGetCount", &count);
    for (int number = 0; number < count; ++number) {
        int device = 0;
        int major = 0;
        int minor = 0;
        size_t bytes = 0;
        std::array<char, 256> name{};
        if (calls.call("cuDeviceGet", &device, number) != 0 ||
            calls.call("cuDeviceGetName", name.data(), static_cast<int>(name.size() - 1), device) != 0 ||
            calls.call("cuDeviceTotalMem_v2", &bytes, device) != 0 ||
            calls.call("cuDeviceGetAttribute", &major, majorCapabilityAttribute, device) != 0 ||
            calls.call("cuDeviceGetAttribute", &minor, minorCapabilityAttribute, device) != 0)
            break;
        driver.gpus.push_back({name.data(), static_cast<double>(bytes), 10 * major + minor});
    }
    return driver;
}

CudaBuild cudaBuild() {
    const at::CUDAHooksInterface& cuda = at::detail::getCUDAHooks();
    if (!cuda.hasCUDART())
        return {};
    CudaBuild build{static_cast<int>(cuda.versionCUDART())};
    // Torch lists its compiler's flags, and with them the cards, only where it finds a GPU.
    const std::string flags = cuda.hasCUDA() ? cuda.showConfig() : "";
    for (size_t place = flags.find("sm_"); place != std::string::npos; place = flags.find("sm_", place + 1))
        if (const int capability = std::stoi(flags.substr(place + 3, 4));
            build.leastCapability == 0 || capability < build.leastCapability)
            build.leastCapability = capability;
    return build;
}

std::string cpuName() {
    std::ifstream facts("/proc/cpuinfo");
    for (std::string line; std::getline(facts, line);)
        if (const size_t colon = line.find(": "); line.starts_with("model name") && colon != std::string::npos)
            return line.substr(colon + 2);
    return {};
}

CpuProducts cpuProducts() {
#ifdef __x86_64__
    static const std::string allowed = at::get_cpu_capability();
    if (allowed == "AVX512" && __builtin_cpu_supports("avx512bf16"))
        return CpuProducts::BFloat16;
    // With AVX-512, float32 already does as many products a cycle as fixed point does with AVX2.
    if (allowed == "AVX2")
        return CpuProducts::FixedPoint;
#endif
    return CpuProducts::Float32;
}

bool cpuMultipliesBytes() {
#ifdef __x86_64__
    return at::get_cpu_capability() == "AVX512" && __builtin_cpu_supports("avx512vnni");
#else
    return false;
#endif
}

} // namespace mps
