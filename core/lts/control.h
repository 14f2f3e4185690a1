#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

namespace mps {

/// New values of γ and ε, where the user gave any.
struct Steering {
    std::optional<double> gamma;
    std::optional<double> epsilon;

    bool operator==(const Steering&) const = default;
};

/// The only state that a running trainer shares with other threads.
class TrainingControl {
public:
    void setGamma(double gamma);
    void setEpsilon(double epsilon);
    void setPaused(bool paused);

    /// Makes the changes of an earlier run, by epoch, in place of any others. `lastEpoch` is where that run was
    /// stopped.
    void replay(std::map<int, Steering> changes, std::optional<int> lastEpoch);

    /// The changes since the last call. The trainer asks at the start of each epoch.
    Steering takeSteering(int epoch);
    [[nodiscard]] bool stopsAfter(int epoch);
    /// Returns the seconds spent waiting. A request to stop ends the wait.
    double waitWhilePaused(const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable_any resumed_;
    Steering pending_;
    bool paused_ = false;
    std::optional<std::map<int, Steering>> replayed_;
    std::optional<int> lastEpoch_;
};

} // namespace mps
