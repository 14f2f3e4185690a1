#pragma once

#include "core/workflows/sweeps/sweep_plan.h"
#include "core/workflows/train_run.h"

namespace mps {

struct Sweep {
    int64_t id = 0;
    std::string datasetName;
    DatasetKey data;
    SweepPlan plan;
    std::map<int, RunSummary> runs; ///< By task: the finished one, else the latest try.

    [[nodiscard]] bool hasFinished(int task) const {
        return runs.contains(task) && runs.at(task).status == RunStatus::Finished;
    }
    [[nodiscard]] int finishedCount() const;
};

/// Newest first.
std::vector<Sweep> storedSweeps(const QString& workspace);
Sweep storedSweep(const QString& workspace, int64_t id);
/// With its runs.
void removeSweep(const QString& workspace, int64_t id);

/// Stores a sweep without running it, once its runs are known to fit. The same plan on the same data is the same sweep.
int64_t createSweep(const QString& workspace, const PreparedPointer& data, const SweepPlan& plan, const Job& job);

/// Carries out the tasks that have not finished, or only one. A run that fails is left as failed, and the rest go on.
/// After a stop it returns what there is.
Sweep runSweep(const QString& workspace, int64_t id, std::optional<int> onlyTask, TrainingControl& control,
               const RunObserver& observer, const Job& job);

/// Writes a new folder with the sweep's data, a Slurm job array that gives each task its own workspace, and returns the
/// script's path. `program` is the command line, as the cluster's nodes see it.
QString writeSlurmJob(const QString& workspace, int64_t id, const QString& folder, const QString& program,
                      const Job& job);

} // namespace mps
