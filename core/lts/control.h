#pragma once

#include <chrono>
#include <climits>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

namespace mps {

/// What the user does to one path in mid-run. Each makes it a candidate, if it is none yet.
struct PathMove {
    /// The numbers are stored in workspaces. Adding also takes back a pin or a ban.
    enum class Kind : uint8_t { Add = 0, Pin = 1, Ban = 2 };

    Kind kind = Kind::Add;
    std::vector<int> path; ///< A MetaPath.

    bool operator==(const PathMove&) const = default;
};

/// New values of γ and ε, where the user gave any, and their moves of paths.
struct Steering {
    std::optional<double> gamma;
    std::optional<double> epsilon;
    std::vector<PathMove> paths;

    /// Lays later changes over these.
    void add(const Steering& later);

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
    void steer(const Steering& change);
    void setPaused(bool paused);
    /// Lets a paused run go on to the end of one epoch.
    void step();
    /// An epoch of the search lasts at least this long.
    void setPace(std::chrono::milliseconds pace);

    void plan(PlannedMoves moves);
    [[nodiscard]] PlannedMoves planned();
    /// Up to this epoch, only planned moves count. The user's wait until then.
    void ignoreUser(int lastEpoch = INT_MAX);

    /// The trainer calls this at the start of each epoch. It waits for a pause and the pace, and returns the planned
    /// changes with the user's since the last call.
    Steering beginEpoch(int epoch, bool isSearch, const std::stop_token& stop);
    [[nodiscard]] bool stopsAfter(int epoch);
    /// Returns the seconds spent waiting. A request to stop ends the wait.
    double waitWhilePaused(const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    Steering pending_;
    bool paused_ = false;
    bool wantsStep_ = false;
    bool isPassing_ = false; ///< This epoch goes on in spite of a pause.
    std::chrono::milliseconds pace_{0};
    std::chrono::steady_clock::time_point lastStart_;
    int ignoresUserUntil_ = 0;
    PlannedMoves planned_;
};

} // namespace mps
