#include "core/compute/device.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/compute/row_sums.h"

#include <ATen/Parallel.h>

namespace mps {

namespace {

constexpr int firstCapabilityWithBFloat16 = 80;

std::string cudaVersionName(int version) {
    return formatted("{}.{}", version / 1000, version % 1000 / 10);
}

/// With one of Torch's kernels and with ours.
void calculateOnce(at::Device device) {
    const Tensor value = at::ones({1, 1}, device);
    RowSums sums(device);
    sums.add({DeviceRows(value)});
    sums.launch();
    value.item();
}

ComputeDevice theCpu(const LtsSettings& settings) {
    const bool isFaster = cpuProducts() != CpuProducts::Float32;
    return {"cpu", settings.precision == Precision::Automatic ? isFaster : settings.precision == Precision::BFloat16,
            settings.storesBFloat16()};
}

ComputeDevice insteadOfGpu(const LtsSettings& settings, const Note& fault) {
    if (settings.device != "auto")
        throw InputError(Text::tr("{0} Or set the device to cpu.").with(fault.shown()));
    ComputeDevice device = theCpu(settings);
    device.remark = Text::tr("{0} So the CPU was taken.").note(fault);
    return device;
}

} // namespace

const GpuSurvey& GpuSurvey::here() {
    static const GpuSurvey survey{askGpuDriver(), cudaBuild()};
    return survey;
}

std::optional<Note> GpuSurvey::faultOf(size_t number) const {
    if (driver.failure != 0)
        return Text::tr("NVIDIA's driver does not start (CUDA error {0}): restart the machine, or install it again.")
            .note(driver.failure);
    if (driver.gpus.empty())
        return Text::tr("No CUDA device is available: this needs an NVIDIA GPU and its driver.").note();
    if (number >= driver.gpus.size())
        return Text::tr("There is no device cuda:{0}: the last GPU here is cuda:{1}.")
            .note(number, driver.gpus.size() - 1);
    const Gpu& gpu = driver.gpus[number];
    if (build.cudaVersion == 0)
        return Text::tr("This is the build for CPUs: to use the {0}, install the CUDA build.").note(gpu.name);
    // Any driver of the same major version will do.
    if (driver.cudaVersion / 1000 < build.cudaVersion / 1000)
        return Text::tr("NVIDIA's driver is too old: it runs CUDA {0}, so update it to one for CUDA {1}.")
            .note(cudaVersionName(driver.cudaVersion), build.cudaVersion / 1000);
    if (gpu.capability < build.leastCapability)
        return Text::tr("The {0} is not supported: its compute capability is {1}, and this build needs {2}.")
            .note(gpu.name, formatted("{:.1f}", gpu.capability / 10.0),
                  formatted("{:.1f}", build.leastCapability / 10.0));
    return std::nullopt;
}

ComputeDevice chooseDevice(const LtsSettings& settings, const GpuSurvey& survey) {
    const std::vector<Gpu>& gpus = survey.driver.gpus;
    const bool isAutomatic = settings.device == "auto";
    if (settings.device == "cpu" || (isAutomatic && gpus.empty() && survey.driver.failure == 0))
        return theCpu(settings);
    const size_t colon = settings.device.find(':');
    size_t number = colon == std::string::npos ? 0 : std::stoul(settings.device.substr(colon + 1));
    while (colon == std::string::npos && number + 1 < gpus.size() && survey.faultOf(number))
        ++number;
    if (const std::optional<Note> fault = survey.faultOf(number))
        return insteadOfGpu(settings, *fault);
    return {formatted("cuda:{}", number),
            settings.precision != Precision::Float32 && gpus[number].capability >= firstCapabilityWithBFloat16,
            settings.storesBFloat16(), gpus[number].bytes};
}

ComputeDevice chooseDevice(const LtsSettings& settings) {
    ComputeDevice device = settings.device == "cpu" ? theCpu(settings) : chooseDevice(settings, GpuSurvey::here());
    try {
        if (!device.isCpu())
            calculateOnce(at::Device(device.name));
        return device;
    } catch (const c10::Error& error) {
        const std::string_view what = error.what_without_backtrace();
        return insteadOfGpu(
            settings, Text::tr("The GPU {0} does not work: {1}.").note(device.name, what.substr(0, what.find('\n'))));
    }
}

void useThreads(int threads) {
    static const int oneACore = at::get_num_threads();
    at::set_num_threads(threads > 0 ? threads : oneACore);
}

} // namespace mps
