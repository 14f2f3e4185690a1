#include "core/lts/device.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

namespace mps {

const std::vector<Gpu>& usableGpus() {
    static const std::vector<Gpu> gpus = at::hasCUDA() ? gpusOfDriver() : std::vector<Gpu>();
    return gpus;
}

ComputeDevice chooseDevice(const LtsSettings& settings, const std::vector<Gpu>& gpus) {
    const auto usesBFloat16 = [&](bool isFaster) {
        return settings.precision == Precision::Automatic ? isFaster : settings.precision == Precision::BFloat16;
    };
    if (settings.device == "cpu" || (settings.device == "auto" && gpus.empty()))
        return {"cpu", usesBFloat16(cpuProducts() != CpuProducts::Float32), usesBFloat16(true)};
    if (gpus.empty())
        throw InputError(Text::tr("No CUDA device is available: this needs an NVIDIA GPU, its driver and the CUDA "
                                  "build. Set the device to cpu or auto."));
    const size_t colon = settings.device.find(':');
    const size_t number = colon == std::string::npos ? 0 : std::stoul(settings.device.substr(colon + 1));
    if (number >= gpus.size())
        throw InputError(
            Text::tr("There is no device {0}: the last GPU here is cuda:{1}.").with(settings.device, gpus.size() - 1));
    return {formatted("cuda:{}", number), usesBFloat16(gpus[number].multipliesBFloat16), false, gpus[number].bytes};
}

ComputeDevice chooseDevice(const LtsSettings& settings) {
    return chooseDevice(settings, settings.device == "cpu" ? std::vector<Gpu>() : usableGpus());
}

void useThreads(int threads) {
    static const int oneACore = at::get_num_threads();
    at::set_num_threads(threads > 0 ? threads : oneACore);
}

} // namespace mps
