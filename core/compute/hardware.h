#pragma once

#include "core/compute/nvidia_library.h"

#include <cstdint>
#include <string>
#include <vector>

namespace mps {

struct Gpu {
    std::string name;
    double bytes = 0;
    int capability = 0; ///< NVIDIA's compute capability, times ten.
};

/// What NVIDIA's driver says of itself. Without one, all is zero.
struct GpuDriver {
    int cudaVersion = 0;   ///< The newest that it runs, such as 12040 for 12.4.
    int failure = 0;       ///< CUDA's number for why it did not start.
    std::vector<Gpu> gpus; ///< In CUDA's order.
};

/// Waking the driver can take seconds.
GpuDriver askGpuDriver(const char* library = NvidiaLibrary::driverFile);

/// What our copy of Torch was compiled for. Without CUDA, all is zero.
struct CudaBuild {
    int cudaVersion = 0;
    int leastCapability = 0;
};

CudaBuild cudaBuild();

std::string cpuName();

/// The fastest kind of matrix product that this CPU has instructions for, among those that Torch is allowed to use.
enum class CpuProducts : uint8_t { Float32, FixedPoint, BFloat16 };
CpuProducts cpuProducts();
/// Whether it also has those for sums of products of bytes.
bool cpuMultipliesBytes();

} // namespace mps
