#pragma once

#include "core/base/job.h"
#include "core/settings/setting.h"

namespace mps {

/// The CPU and each GPU by name, as values of the setting “device”. Asking the driver can take seconds.
std::vector<Setting::Choice> deviceChoices();

/// The device as it is named, or “auto” where this machine cannot give it.
std::string deviceOrAutomatic(const std::string& name);

struct DeviceReport {
    Setting::Choice device;
    bool agrees = false;                   ///< With the CPU in float32.
    std::optional<double> secondsPerEpoch; ///< Absent where it cannot be used.
    std::string verdict;                   ///< One sentence.
};

/// Trains a small model on each device. A fault of one device is its verdict, and is not thrown.
std::vector<DeviceReport> checkDevices(const Job& job);

} // namespace mps
