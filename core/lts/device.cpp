#include "core/lts/device.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

namespace mps {
namespace {

/// Without these instructions bfloat16 is emulated, and slower than float32.
bool cpuMultipliesBFloat16() {
#if defined(__x86_64__)
    return at::hasMKLDNN() && __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

} // namespace

ComputeDevice chooseDevice(const LtsSettings& settings) {
    const bool isCuda = settings.device != DeviceChoice::Cpu && at::hasCUDA();
    if (settings.device == DeviceChoice::Cuda && !isCuda)
        throw InputError(Text::tr("No CUDA device is available: this needs an NVIDIA GPU, its driver and the CUDA "
                                  "build. Set the device to cpu or auto."));
    if (settings.precision == Precision::Automatic)
        return {isCuda, !isCuda && cpuMultipliesBFloat16()};
    return {isCuda, settings.precision == Precision::BFloat16};
}

void useThreads(int threads) {
    static const int oneACore = at::get_num_threads();
    at::set_num_threads(threads > 0 ? threads : oneACore);
}

} // namespace mps
