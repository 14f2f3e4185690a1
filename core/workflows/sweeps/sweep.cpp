#include "core/workflows/sweeps/sweep.h"

#include "core/formats/files.h"
#include "core/store/dataset_store.h"
#include "core/store/run_store.h"
#include "core/store/sweep_store.h"
#include "core/workflows/reuse.h"
#include "core/workflows/stored_runs.h"
#include "core/workflows/workspace_access.h"

#include <QDir>

#include <ranges>

namespace mps {
namespace {

DatasetPointer datasetOf(const QString& workspace, const Sweep& sweep) {
    return withWorkspace(workspace, [&](Database& database) {
        return std::make_shared<const Dataset>(loadDataset(database, sweep.data));
    });
}

class SweepRunner {
public:
    SweepRunner(const QString& workspace, int64_t id, TrainingControl& control, const RunObserver& observer,
                const Job& job)
        : workspace_(workspace), sweep_(storedSweep(workspace, id)), control_(control), observer_(observer), job_(job) {
        control.ignoreUser(); // A move of a slider would make one run unlike the others.
    }

    void carryOut(int task) {
        job_.throwIfStopped();
        if (sweep_.hasFinished(task))
            return;
        RunSettings settings = sweep_.plan.settingsOf(task);
        if (const auto [count, origin] = sweep_.plan.removalOf(task); count > 0) {
            carryOut(origin);
            if (!sweep_.hasFinished(origin))
                return;
            const RunRecord ranked = storedRun(workspace_, sweep_.runs.at(origin).id);
            for (const RankedPath& path : ranked.ranking | std::views::take(count))
                settings.excluded = withPath(settings.excluded, ranked.schema, ranked.candidates[path.candidate], true);
        }
        // Another process may be at work on the same sweep.
        sweep_ = storedSweep(workspace_, sweep_.id);
        const std::optional<RunSummary> earlier =
            sweep_.runs.contains(task) ? std::optional(sweep_.runs.at(task)) : std::nullopt;
        if (earlier && (earlier->status == RunStatus::Finished || earlier->status == RunStatus::Running))
            return;
        try {
            sweep_.runs[task] = train(task, settings, earlier).summary;
        } catch (const InputError&) {
            // A fault that no run records, such as a full disk, would recur at every task.
            sweep_ = storedSweep(workspace_, sweep_.id);
            if (!sweep_.runs.contains(task) || sweep_.runs.at(task).status != RunStatus::Failed)
                throw;
        }
    }

private:
    RunRecord train(int task, const RunSettings& settings, const std::optional<RunSummary>& earlier) {
        if (earlier && earlier->status == RunStatus::Interrupted)
            return resumeRun(workspace_, earlier->id, control_, observer_, job_);
        if (earlier)
            removeRuns(workspace_, {earlier->id});
        if (!data_ || !data_->suits(settings.graph))
            data_ = prepareOrReuse(workspace_, data_ ? data_->dataset : datasetOf(workspace_, sweep_), settings.graph,
                                   job_);
        const QString values = sweep_.plan.describe(sweep_.plan.combinationOf(task));
        const std::string name =
            Text::tr("{0}seed {1}").with(values.isEmpty() ? "" : values.toStdString() + ", ", settings.lts.seed);
        return trainRun(workspace_, *data_, settings, control_, observer_, job_,
                        {.name = name, .place = {sweep_.id, task}});
    }

    QString workspace_;
    Sweep sweep_;
    TrainingControl& control_;
    const RunObserver& observer_;
    const Job& job_;
    PreparedPointer data_;
};

QString forShell(const QString& text) {
    return u'\'' + QString(text).replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

} // namespace

int Sweep::finishedCount() const {
    return static_cast<int>(std::ranges::count(runs | std::views::values, RunStatus::Finished, &RunSummary::status));
}

std::vector<Sweep> storedSweeps(const QString& workspace) {
    const std::vector<RunSummary> runs = storedRuns(workspace);
    std::vector<Sweep> sweeps;
    for (const StoredSweep& stored :
         QFileInfo::exists(workspace) ? withWorkspace(workspace, listSweeps) : std::vector<StoredSweep>()) {
        Sweep& sweep =
            sweeps.emplace_back(stored.id, stored.datasetName, stored.data, SweepPlan::fromJson(stored.plan));
        for (const RunSummary& run : runs | std::views::reverse)
            if (run.place.sweep == sweep.id && !sweep.hasFinished(run.place.task))
                sweep.runs[run.place.task] = run;
    }
    return sweeps;
}

Sweep storedSweep(const QString& workspace, int64_t id) {
    for (Sweep& sweep : storedSweeps(workspace))
        if (sweep.id == id)
            return std::move(sweep);
    throw InputError(Text::tr("There is no sweep {0} in {1}.").with(id, workspace.toStdString()));
}

void removeSweep(const QString& workspace, int64_t id) {
    std::vector<int64_t> runs;
    for (const RunSummary& run : storedRuns(workspace))
        if (run.place.sweep == id)
            runs.push_back(run.id);
    withWorkspace(workspace, [&, sweep = storedSweep(workspace, id).id](Database& database) {
        deleteRuns(database, runs, sweep);
    });
}

int64_t createSweep(const QString& workspace, const PreparedPointer& data, const SweepPlan& plan, const Job& job) {
    plan.check();
    PreparedPointer current = data;
    for (int task = 0; task < plan.combinationCount(); ++task) {
        const RunSettings settings = plan.settingsOf(task);
        if (!current->suits(settings.graph))
            current = prepareOrReuse(workspace, data->dataset, settings.graph, job);
        splitFor(*current, settings);
        if (const int removed = plan.removalOf(task).first;
            std::cmp_greater_equal(removed, planRun(*current, settings).candidates.size()) ||
            (removed > 0 && !settings.pinned.empty()))
            throw InputError(Text::tr("{0} paths cannot be removed: there are too few candidates, or some are pinned.")
                                 .with(removed));
    }
    return withWorkspace(workspace,
                         [&](Database& database) { return saveSweep(database, *data->dataset, plan.toJson(), job); });
}

Sweep runSweep(const QString& workspace, int64_t id, std::optional<int> onlyTask, TrainingControl& control,
               const RunObserver& observer, const Job& job) {
    const int count = storedSweep(workspace, id).plan.taskCount();
    if (onlyTask && (*onlyTask < 0 || *onlyTask >= count))
        throw InputError(Text::tr("The tasks of sweep {0} are 0 to {1}.").with(id, count - 1));
    try {
        SweepRunner runner(workspace, id, control, observer, job);
        for (int task = onlyTask.value_or(0); task <= onlyTask.value_or(count - 1); ++task)
            runner.carryOut(task);
    } catch (const Cancelled&) {
        return storedSweep(workspace, id);
    }
    return storedSweep(workspace, id);
}

QString writeSlurmJob(const QString& workspace, int64_t id, const QString& folder, const QString& program,
                      const Job& job) {
    const Sweep sweep = storedSweep(workspace, id);
    const QDir target(QFileInfo(folder).absoluteFilePath());
    if ((target.exists() && !target.isEmpty()) || !target.mkpath("."))
        throw InputError(
            Text::tr("{0} is not empty, or cannot be made. Name a new folder.").with(folder.toStdString()));
    withWorkspace(target.filePath("sweep.sqlite"), [&](Database& database) {
        return saveSweep(database, *datasetOf(workspace, sweep), sweep.plan.toJson(), job);
    });
    const QString script = QStringLiteral(R"(#!/bin/bash
#SBATCH --job-name=metapath-sweep
#SBATCH --array=0-%1
#SBATCH --cpus-per-task=2
#SBATCH --output=task-%2.log
# Submit from this folder with: sbatch job.sh
# Add your site's partition, memory, time and GPU above. Submitting again goes on with what is unfinished.
# Afterwards: metapath merge task-*.sqlite
set -euo pipefail
cd "$SLURM_SUBMIT_DIR"
program=${METAPATH_PROGRAM:-%3}
workspace=task-$SLURM_ARRAY_TASK_ID.sqlite
if [[ ! -e $workspace ]]; then
  cp sweep.sqlite "$workspace.part"
  mv "$workspace.part" "$workspace"
fi
export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
exec "$program" sweep --continue 1 --task "$SLURM_ARRAY_TASK_ID" --workspace "$workspace"
)")
                               .arg(QString::number(sweep.plan.taskCount() - 1), "%a", forShell(program));
    writeFileAtomically(target.filePath("job.sh"), script.toUtf8());
    return target.filePath("job.sh");
}

} // namespace mps
