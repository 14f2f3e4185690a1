#pragma once

#include "core/messages/message.h"

#include <array>

namespace mps {

/// The day and the time of day, each standardised over a corpus.
struct TimeScale {
    std::array<double, 2> mean{};
    std::array<double, 2> deviation{};

    static TimeScale fit(const Messages& messages);
    /// Zeros for a missing time, and for a value that does not vary.
    [[nodiscard]] std::array<float, 2> operator()(std::optional<double> time) const;
};

/// The names of the hour, the six hours, the day and the week that hold a time, in UTC.
std::vector<std::string> timeBuckets(double time);

} // namespace mps
