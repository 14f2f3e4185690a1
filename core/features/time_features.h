#pragma once

#include "core/data/messages.h"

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

struct TimeBucket {
    int hours = 0;
    int64_t firstHour = 0; ///< Since 1970, UTC.

    /// As an ISO 8601 interval.
    [[nodiscard]] std::string name() const;

    auto operator<=>(const TimeBucket&) const = default;
};

/// The hour, the six hours, the day and the week that hold a time; none for a missing one.
std::vector<TimeBucket> timeBuckets(std::optional<double> time);

} // namespace mps
