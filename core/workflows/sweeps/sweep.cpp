#include "core/workflows/sweeps/sweep.h"

#include "core/store/dataset_store.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/workspace.h"

#include <QDir>

#include <ranges>

namespace mps {
namespace {

class SweepRunner {
public:
    SweepRunner(const Workspace& workspace, int64_t id, TrainingControl& control, const RunObserver& observer,
                const Job& job, std::string device)
        : workspace_(workspace), sweep_(storedSweep(workspace, id)), control_(control), observer_(observer), job_(job),
          device_(std::move(device)) {
        control.ignoreUser(); // A move of a slider would make one run unlike the others.
    }

    /// A task that was killed on another host looks alive until it has been silent for a while.
    void awaitEarlierTry(int task) {
        const auto patience = std::chrono::steady_clock::now() + silenceOfDeadRun + std::chrono::seconds(10);
        while (sweep_.runs.contains(task) && sweep_.runs.at(task).status == RecordStatus::Running &&
               std::chrono::steady_clock::now() < patience) {
            job_.report(Text::tr("Waiting to see whether the task's earlier run is still alive"));
            std::this_thread::sleep_for(std::chrono::milliseconds(500));
            sweep_ = storedSweep(workspace_, sweep_.id);
        }
    }

    void carryOut(int task) {
        job_.throwIfStopped();
        if (sweep_.hasFinished(task))
            return;
        if (observer_.wantsSuspension && observer_.wantsSuspension())
            throw Suspended();
        RunSettings settings = sweep_.plan.settingsOf(task);
        if (!device_.empty())
            settings.lts.device = device_;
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
        if (earlier && (earlier->status == RecordStatus::Finished || earlier->status == RecordStatus::Running))
            return;
        try {
            sweep_.runs[task] = train(task, settings, earlier).summary;
        } catch (const InputError&) {
            // A fault that no run records, such as a full disk, would recur at every task.
            sweep_ = storedSweep(workspace_, sweep_.id);
            if (!sweep_.runs.contains(task) || sweep_.runs.at(task).status != RecordStatus::Failed)
                throw;
        }
    }

private:
    RunRecord train(int task, const RunSettings& settings, const std::optional<RunSummary>& earlier) {
        if (earlier && earlier->status == RecordStatus::Interrupted)
            return resumeRun(workspace_, earlier->id, control_, observer_, job_, device_);
        if (earlier)
            workspace_.remove({earlier->key()});
        if (!data_ || !data_->suits(settings.graph))
            data_ =
                prepareOrReuse(workspace_, data_ ? data_->source : workspace_.load(sweep_.data), settings.graph, job_);
        const QString values = sweep_.plan.describe(sweep_.plan.combinationOf(task));
        const std::string name =
            Text::tr("{0}seed {1}").with(values.isEmpty() ? "" : values.toStdString() + ", ", settings.lts.seed);
        return trainRun(workspace_, *data_, settings, control_, observer_, job_,
                        {.name = name, .place = {sweep_.id, task}});
    }

    Workspace workspace_;
    Sweep sweep_;
    TrainingControl& control_;
    const RunObserver& observer_;
    const Job& job_;
    std::string device_;
    PreparedPointer data_;
};

} // namespace

int Sweep::finishedCount() const {
    return static_cast<int>(std::ranges::count(runs | std::views::values, RecordStatus::Finished, &RunSummary::status));
}

std::vector<Sweep> storedSweeps(const Workspace& workspace) {
    const std::vector<RunSummary> runs = storedRuns(workspace);
    std::vector<Sweep> sweeps;
    for (const Record& stored : workspace.records(RecordKind::Sweep)) {
        Sweep& sweep = sweeps.emplace_back(stored, SweepPlan::fromJson(stored.settings));
        for (const RunSummary& run : runs | std::views::reverse)
            if (run.place.sweep == sweep.id && !sweep.hasFinished(run.place.task))
                sweep.runs[run.place.task] = run;
    }
    return sweeps;
}

Sweep storedSweep(const Workspace& workspace, int64_t id) {
    for (Sweep& sweep : storedSweeps(workspace))
        if (sweep.id == id)
            return std::move(sweep);
    throw InputError(Text::tr("There is no sweep {0} in {1}.").with(id, workspace.path().toStdString()));
}

double checkRunsOf(const SweepPlan& plan, const Workspace& workspace, const PreparedPointer& data, double limitBytes,
                   const Job& job) {
    plan.check();
    double bytes = 0;
    PreparedPointer current = data;
    for (int task = 0; task < plan.combinationCount(); ++task) {
        const RunSettings settings = plan.settingsOf(task);
        if (!current->suits(settings.graph))
            current = prepareOrReuse(workspace, data->source, settings.graph, job);
        splitFor(*current, settings);
        const RunPlan run = planRun(*current, settings, limitBytes);
        bytes = std::max(bytes, run.bytes);
        if (const int removed = plan.removalOf(task).first;
            std::cmp_greater_equal(removed, run.candidates.size()) || (removed > 0 && !settings.pinned.empty()))
            throw InputError(Text::tr("{0} paths cannot be removed: there are too few candidates, or some are pinned.")
                                 .with(removed));
    }
    return bytes;
}

int64_t createSweep(const Workspace& workspace, const PreparedPointer& data, const SweepPlan& plan, const Job& job,
                    double limitBytes) {
    checkRunsOf(plan, workspace, data, limitBytes, job);
    return workspace.add({.kind = RecordKind::Sweep, .settings = plan.toJson()}, *data->source, {}, job).id;
}

Sweep runSweep(const Workspace& workspace, int64_t id, std::optional<int> onlyTask, TrainingControl& control,
               const RunObserver& observer, const Job& job, const std::string& device) {
    const int count = storedSweep(workspace, id).plan.taskCount();
    if (onlyTask && (*onlyTask < 0 || *onlyTask >= count))
        throw InputError(Text::tr("The tasks of sweep {0} are 0 to {1}.").with(id, count - 1));
    try {
        SweepRunner runner(workspace, id, control, observer, job, device);
        if (onlyTask)
            runner.awaitEarlierTry(*onlyTask);
        for (int task = onlyTask.value_or(0); task <= onlyTask.value_or(count - 1); ++task)
            runner.carryOut(task);
    } catch (const Cancelled&) {
        return storedSweep(workspace, id);
    }
    return storedSweep(workspace, id);
}

} // namespace mps
