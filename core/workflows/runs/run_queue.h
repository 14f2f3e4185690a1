#pragma once

#include "core/workflows/runs/train_run.h"

namespace mps {

/// Training that waits for its turn. The workspace keeps it, so that a later window finds it.
struct QueuedRun {
    /// The numbers are stored in workspaces.
    enum class Kind : uint8_t { Train, Branch, Resume, Replay, Sweep };

    Kind kind = Kind::Train;
    RunSettings settings;
    int64_t subject = 0; ///< The run or the sweep that it goes on with.
    bool takesSteering = true;
    bool isPaused = false;

    std::string datasetName;
    std::string note;
    DataVersion data;

    // As in Branch.
    std::optional<int> epoch;
    std::optional<int> searchEpochs;
    Steering change; ///< Of γ and ε.

    std::string key = newKey();

    /// Later ones sort after earlier ones.
    static std::string newKey();
    [[nodiscard]] std::string title() const;

    /// A new run takes `graph`, or without one its stored data. For a sweep the result is its last run, if any.
    std::optional<RunRecord> carryOut(const Workspace& workspace, PreparedPointer graph, TrainingControl& control,
                                      const RunObserver& observer, const Job& job) const;
};

/// A new run needs its `dataset`, which is kept from then on.
void addToQueue(const Workspace& workspace, QueuedRun run, const Dataset* dataset);
/// In their order.
std::vector<QueuedRun> queuedRuns(const Workspace& workspace);
/// False where another window has taken it.
bool takeFromQueue(const Workspace& workspace, const std::string& key);

} // namespace mps
