#include "app/cli/input.h"
#include "app/cli/run_output.h"
#include "app/cli/sweep_output.h"
#include "core/base/interrupt.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/sweeps/slurm_job.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <csignal>

namespace mps {
namespace {

QStringList studyNames() {
    QStringList names;
    std::ranges::transform(allStudies(), std::back_inserter(names), &Study::name);
    return names;
}

int64_t sweepOf(const Arguments& arguments, Console& console) {
    if (arguments.has("continue")) {
        RunSettings usual = RunSettings::of(defaultPreset);
        usual.lts.device = arguments.settings().lts.device;
        if (arguments.has("INPUT") || arguments.has("sample") || arguments.has("vary") || arguments.has("study") ||
            arguments.has("seeds") || arguments.settings() != usual)
            throw InputError(Text::tr(
                "A sweep goes on as it was planned, so --continue takes no input, and no setting but --device."));
        return arguments.number("continue");
    }
    SweepPlan plan{arguments.settings(), {}, parseSeeds(arguments.has("seeds") ? arguments.text("seeds") : "3")};
    const int study = arguments.choice("study", studyNames());
    for (const QString& axis : (study > 0 ? allStudies()[study - 1].axes : QStringList()) + arguments.texts("vary"))
        plan.axes.push_back(SweepAxis::parse(axis));
    plan.check();
    const PreparedPointer data =
        prepareOrReuse(arguments.workspace(), openInput(arguments, console), plan.settingsOf(0).graph, console.job());
    // A cluster's nodes may have more memory than the machine that writes the job.
    return createSweep(arguments.workspace(), data, plan, console.job(),
                       arguments.has("slurm") ? INFINITY : memoryLimitBytes());
}

void sweep(const Arguments& arguments, Console& console) {
    // A scheduler sends this when it takes the machine back, and the task should then go on where it was.
    if (arguments.has("task"))
        suspendOnSignal(SIGTERM);
    const int64_t id = sweepOf(arguments, console);
    if (arguments.has("slurm")) {
        const QString script = writeSlurmJob(arguments.workspace(), id, arguments.text("slurm"),
                                             QCoreApplication::applicationFilePath(), console.job());
        console.remark(
            Text::tr("Wrote {0}. Submit it from its folder with sbatch, and then run: metapath merge task-*.sqlite")
                .with(script.toStdString()));
        if (arguments.wantsJson())
            printJson(QJsonObject{{"sweep", qint64{id}}, {"script", script}});
        return;
    }
    RunObserver observer = progressObserver(console);
    observer.onEpoch = {};
    observer.onStart = [&, count = storedSweep(arguments.workspace(), id).plan.taskCount()](const RunRecord& run) {
        console.remark(Text::tr("Sweep {0}, {1} of {2}, on {3} from epoch {4}: {5}")
                           .with(id, run.summary.place.task + 1, count, run.summary.device, run.history.size() + 1,
                                 run.summary.name));
        for (const std::string& note : shown(run.notes))
            console.remark(note);
    };
    const std::optional<int> task =
        arguments.has("task")
            ? std::optional(static_cast<int>(std::clamp<int64_t>(arguments.number("task"), -1, 1'000'000)))
            : std::nullopt;
    TrainingControl control;
    const Sweep outcome = runSweep(arguments.workspace(), id, task, control, observer, console.job(),
                                   arguments.has("continue") ? arguments.device() : "");
    if (console.job().stop.stop_requested())
        console.remark(Text::tr("Stopped. To go on: metapath sweep --continue {0}").with(id));
    printSweep(outcome, arguments, console);
    // A scheduler must see a task that did not finish as a failure.
    if (task && !outcome.hasFinished(*task))
        throw InputError(Text::tr("Task {0} did not finish.").with(*task));
}

} // namespace

Command sweepCommand() {
    std::vector<Option> options{
        {"--vary", Text::tr("SETTING=A,B,C, or remove-top=2,4. May be repeated."), Option::Kind::Repeated},
        {"--study", Text::tr("A ready-made sweep: {0}.").with(studyNames().join(", ").toStdString())},
        {"--seeds", Text::tr("How many (3 by default), or a list such as 4,5,6.")},
        {"--continue", Text::tr("Go on with the sweep of this number.")},
        {"--task", Text::tr("Carry out only the run of this number, from 0.")},
        {"--slurm", Text::tr("Write a Slurm job array into this new folder instead of running.")}};
    for (const std::vector<Option>& more : {sweepOutputOptions(), inputOptions()})
        options.insert(options.end(), more.begin(), more.end());
    return {"sweep", Text::tr("Train with every combination of some settings, over several seeds."), options, sweep};
}

} // namespace mps
