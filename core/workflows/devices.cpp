#include "core/workflows/devices.h"

#include "core/lts/device_check.h"
#include "core/workflows/startup.h"

namespace mps {

std::vector<Setting::Choice> deviceChoices() {
    std::vector<Setting::Choice> choices{{"cpu", QString::fromStdString(Text::tr("CPU: {0}").with(cpuName()))}};
    const GpuDriver& driver = GpuSurvey::here().driver;
    for (const Gpu& gpu : driver.gpus) {
        const size_t number = choices.size() - 1;
        choices.push_back(
            {QStringLiteral("cuda:%1").arg(number),
             QString::fromStdString(Text::tr("GPU {0}: {1}, {2}").with(number, gpu.name, formatBytes(gpu.bytes)))});
    }
    if (driver.failure != 0)
        choices.push_back({"cuda", QString::fromStdString(Text::tr("NVIDIA GPU"))});
    return choices;
}

std::string deviceOrAutomatic(const std::string& name) {
    try {
        chooseDevice({.device = name});
        return name;
    } catch (const InputError&) {
        return "auto";
    }
}

std::vector<DeviceReport> checkDevices(const Job& job) {
    std::vector<DeviceReport> reports;
    for (const Setting::Choice& choice : deviceChoices()) {
        const std::optional<Note> fault =
            reports.empty() ? std::nullopt : GpuSurvey::here().faultOf(reports.size() - 1);
        DeviceReport& report = reports.emplace_back(choice);
        if (fault) {
            report.verdict = fault->shown();
            continue;
        }
        try {
            const DeviceCheck check = checkDevice(chooseDevice({.device = choice.name.toStdString()}), job);
            report.agrees = check.agrees;
            report.secondsPerEpoch = check.secondsPerEpoch;
            report.verdict =
                check.agrees
                    ? Text::tr("It agrees with a reference run in float32, and took {0:.1f} ms an epoch.")
                          .with(1000 * check.secondsPerEpoch)
                    : Text::tr("Its results differ from those of a reference run in float32, so do not use it.");
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            report.verdict = describeFailure(error).toStdString();
        }
    }
    return reports;
}

} // namespace mps
