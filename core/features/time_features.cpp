#include "core/features/time_features.h"

#include "core/base/text.h"

#include <chrono>
#include <cmath>

namespace mps {
namespace {

constexpr double secondsPerDay = 86'400;

std::array<double, 2> dayAndTimeOfDay(double time) {
    const double day = std::floor(time / secondsPerDay);
    return {day, time / secondsPerDay - day};
}

} // namespace

TimeScale TimeScale::fit(const Messages& messages) {
    TimeScale scale;
    std::array<double, 2> squares{};
    double count = 0;
    for (size_t row = 0; row < messages.size(); ++row) {
        const std::optional<double> time = messages.time(row);
        if (!time)
            continue;
        ++count;
        const std::array<double, 2> values = dayAndTimeOfDay(*time);
        for (size_t i = 0; i < 2; ++i) {
            const double step = values[i] - scale.mean[i];
            scale.mean[i] += step / count;
            squares[i] += step * (values[i] - scale.mean[i]);
            scale.deviation[i] = std::sqrt(squares[i] / count);
        }
    }
    return scale;
}

std::array<float, 2> TimeScale::operator()(std::optional<double> time) const {
    std::array<float, 2> features{};
    for (size_t i = 0; i < 2; ++i)
        if (time && deviation[i] > 0)
            features[i] = static_cast<float>((dayAndTimeOfDay(*time)[i] - mean[i]) / deviation[i]);
    return features;
}

std::string TimeBucket::name() const {
    return formatted("{:%FT%H}/PT{}H", std::chrono::sys_seconds(std::chrono::hours(firstHour)), hours);
}

std::vector<TimeBucket> timeBuckets(std::optional<double> time) {
    std::vector<TimeBucket> buckets;
    for (const int hours : {1, 6, 24, 168})
        if (time)
            buckets.push_back({hours, static_cast<int64_t>(std::floor(*time / (3600.0 * hours))) * hours});
    return buckets;
}

} // namespace mps
