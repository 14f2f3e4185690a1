#pragma once

#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_plan.h"
#include "core/workflows/runs/run_record.h"
#include "core/workflows/workspace.h"

namespace mps {

/// Called on the training thread.
struct RunObserver {
    std::function<void(const RunRecord&)> onStart;
    std::function<void(const EpochRecord&)> onEpoch;
    double secondsBetweenCheckpoints = 30;
    /// Asked between epochs. A yes saves a checkpoint, leaves the run as interrupted, and throws Suspended.
    std::function<bool()> wantsSuspension;
};

/// Trains, scores the test rows once, and stores the run as it goes. Input and settings are checked first, so bad
/// ones leave the workspace untouched. A stop ends the run with its best model so far. `identity` gives its name and
/// its place in a sweep.
RunRecord trainRun(const Workspace& workspace, const PreparedData& data, const RunSettings& settings,
                   TrainingControl& control, const RunObserver& observer, const Job& job, const Record& identity = {});

// In the following, a `device` that is not empty replaces the run's own.

/// A new run with the same data, settings and moves, which stops where that one was stopped. Its notes say
/// where it is not exact.
RunRecord replayRun(const Workspace& workspace, int64_t id, TrainingControl& control, const RunObserver& observer,
                    const Job& job, const std::string& device = {});

constexpr int branchEpochsAtMost = 5000;

struct Branch {
    std::optional<int> epoch;        ///< The last that is shared. By default the search's last.
    std::optional<int> searchEpochs; ///< After that. By default those that were left, or as many again where none were.
    std::function<Steering(const Schema&)> change; ///< What is different from there on.
};

int searchEpochsOf(const RunRecord& run);
/// A new run that replays another up to an epoch of its search, and then goes its own way under the user's control.
RunRecord branchRun(const Workspace& workspace, int64_t id, const Branch& branch, TrainingControl& control,
                    const RunObserver& observer, const Job& job, const std::string& device = {});

/// Goes on with an interrupted run from its last checkpoint, and makes again the user's moves that came later.
RunRecord resumeRun(const Workspace& workspace, int64_t id, TrainingControl& control, const RunObserver& observer,
                    const Job& job, const std::string& device = {});

} // namespace mps
