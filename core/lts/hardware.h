#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mps {

struct Gpu {
    std::string name;
    double bytes = 0;
    bool multipliesBFloat16 = false;
};

/// The NVIDIA GPUs in CUDA's order, as their driver lists them. Waking the driver can take seconds.
std::vector<Gpu> gpusOfDriver(const char* library = "libcuda.so.1");

std::string cpuName();

/// The fastest kind of matrix product that this CPU has instructions for.
enum class CpuProducts : uint8_t { Float32, FixedPoint, BFloat16 };
CpuProducts cpuProducts();

} // namespace mps
