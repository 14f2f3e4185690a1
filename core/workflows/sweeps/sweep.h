#pragma once

#include "core/workflows/runs/train_run.h"
#include "core/workflows/sweeps/sweep_plan.h"
#include "core/workflows/workspace.h"

namespace mps {

struct Sweep : Record {
    SweepPlan plan;
    std::map<int, RunSummary> runs; ///< By task: the finished one, else the latest try.

    [[nodiscard]] bool hasFinished(int task) const {
        return runs.contains(task) && runs.at(task).status == RecordStatus::Finished;
    }
    [[nodiscard]] int finishedCount() const;
};

/// Newest first.
std::vector<Sweep> storedSweeps(const Workspace& workspace);
Sweep storedSweep(const Workspace& workspace, int64_t id);

/// The most memory that any of a plan's runs needs. Throws InputError where one could not start within the limit.
double checkRunsOf(const SweepPlan& plan, const Workspace& workspace, const PreparedPointer& data, double limitBytes,
                   const Job& job);

/// Stores a sweep without running it, once its runs are known to fit. The same plan on the same data is the same sweep.
int64_t createSweep(const Workspace& workspace, const PreparedPointer& data, const SweepPlan& plan, const Job& job,
                    double limitBytes = memoryLimitBytes());

/// Carries out the tasks that have not finished, or only one. A run that fails is left as failed, and the rest go on.
/// After a stop it returns what there is. A `device` that is not empty replaces the plan's.
Sweep runSweep(const Workspace& workspace, int64_t id, std::optional<int> onlyTask, TrainingControl& control,
               const RunObserver& observer, const Job& job, const std::string& device = {});

} // namespace mps
