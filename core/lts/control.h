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

/// Changes that are due at set epochs: those of a replayed run, or those that a crash undid.
struct PlannedMoves {
    std::map<int, Steering> byEpoch;
    std::optional<int> lastEpoch; ///< Where the replayed run was stopped.
};

/// The only state that a running trainer shares with other threads.
class TrainingControl {
public:
    void setGamma(double gamma);
    void setEpsilon(double epsilon);
    void setPaused(bool paused);

    void plan(PlannedMoves moves);
    [[nodiscard]] PlannedMoves planned();
    /// From now on, only planned moves count.
    void ignoreUser();

    /// The user's changes since the last call, or else the planned ones. The trainer asks at the start of each epoch.
    Steering takeSteering(int epoch);
    [[nodiscard]] bool stopsAfter(int epoch);
    /// Returns the seconds spent waiting. A request to stop ends the wait.
    double waitWhilePaused(const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable_any resumed_;
    Steering pending_;
    bool paused_ = false;
    bool ignoresUser_ = false;
    PlannedMoves planned_;
};

} // namespace mps
