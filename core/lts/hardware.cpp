#include "core/lts/hardware.h"

#include <dlfcn.h>

#include <array>
#include <fstream>

namespace mps {
namespace {

constexpr int majorCapabilityAttribute = 75;
constexpr int firstCapabilityWithBFloat16 = 8;

/// Whether the driver has the function and it succeeds.
template <typename... Arguments>
bool call(void* driver, const char* name, Arguments... arguments) {
    auto* function = reinterpret_cast<int (*)(Arguments...)>(dlsym(driver, name));
    return function && function(arguments...) == 0;
}

} // namespace

// Torch tells a GPU's name only through headers that need the CUDA toolkit, which we build without.
std::vector<Gpu> gpusOfDriver(const char* library) {
    void* driver = dlopen(library, RTLD_LAZY);
    int count = 0;
    if (!driver || !call(driver, "cuInit", 0U) || !call(driver, "cuDeviceGetCount", &count))
        return {};
    std::vector<Gpu> gpus;
    for (int number = 0; number < count; ++number) {
        int device = 0;
        int capability = 0;
        size_t bytes = 0;
        std::array<char, 256> name{};
        if (!call(driver, "cuDeviceGet", &device, number) ||
            !call(driver, "cuDeviceGetName", name.data(), static_cast<int>(name.size() - 1), device) ||
            !call(driver, "cuDeviceTotalMem_v2", &bytes, device) ||
            !call(driver, "cuDeviceGetAttribute", &capability, majorCapabilityAttribute, device))
            break;
        gpus.push_back({name.data(), static_cast<double>(bytes), capability >= firstCapabilityWithBFloat16});
    }
    return gpus;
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
    if (__builtin_cpu_supports("avx512bf16"))
        return CpuProducts::BFloat16;
    // With AVX-512, float32 already does as many products a cycle as fixed point does with AVX2.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && !__builtin_cpu_supports("avx512f"))
        return CpuProducts::FixedPoint;
#endif
    return CpuProducts::Float32;
}

} // namespace mps
