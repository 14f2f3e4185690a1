#include "core/store/run_record.h"

#include <algorithm>
#include <array>

namespace mps {

const char* statusName(RunStatus status) {
    constexpr std::array names{"running", "finished", "stopped", "failed", "interrupted"};
    return names.at(static_cast<size_t>(status));
}

double RunRecord::secondsPerEpoch() const {
    std::vector<double> seconds;
    std::ranges::transform(history, std::back_inserter(seconds), &EpochRecord::seconds);
    std::ranges::sort(seconds);
    return seconds.empty() ? 0 : (seconds[(seconds.size() - 1) / 2] + seconds[seconds.size() / 2]) / 2;
}

} // namespace mps
