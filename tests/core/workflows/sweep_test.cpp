#include "core/workflows/exports/run_files.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/sweeps/slurm_job.h"
#include "core/workflows/sweeps/sweep_summary.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"
#include "tests/support/trained.h"

using namespace mps;

namespace {

SweepPlan planOf(const QStringList& axes, const QString& seeds = "2") {
    SweepPlan plan{quickSettings(Preset::Recommended), {}, parseSeeds(seeds)};
    plan.base.lts.epochs = 3;
    std::ranges::transform(axes, std::back_inserter(plan.axes), SweepAxis::parse);
    return plan;
}

int64_t create(const Lab& lab, const SweepPlan& plan) {
    return createSweep(lab.workspace, prepare(plantedDataset(1), plan.base.graph, {}), plan, {});
}

Sweep run(const Lab& lab, const RunObserver& observer = {}, const Job& job = {}) {
    TrainingControl control;
    control.steer({.gamma = 0.99}); // A slider must not reach a sweep.
    return runSweep(lab.workspace, 1, std::nullopt, control, observer, job);
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlanCoversEveryCombinationAndRefusesNonsense() {
        const SweepPlan plan = SweepPlan::fromJson(planOf({"gamma=0.1, .9,0.90", "--time=off,on"}, "4,7").toJson());
        QCOMPARE(plan.taskCount(), 8);
        const RunSettings sixth = plan.settingsOf(6);
        QCOMPARE(std::tuple(sixth.lts.gamma, sixth.graph.time, sixth.lts.seed), std::tuple(0.9, false, 7));
        const RunSettings paper = planOf({"preset=paper"}).settingsOf(0);
        QVERIFY(paper.lts.importanceRule == ImportanceRule::Published && paper.lts.epochs == 3);
        for (const auto& [axis, message] : {std::pair{"gama=1", "not a setting"},
                                            {"gamma=2", "from 0 to 1"},
                                            {"time=maybe", "on or off"},
                                            {"hops=", "Give the values"}})
            CHECK_CONTAINS(errorOf([own = axis] { SweepAxis::parse(own); }), message);
        CHECK_CONTAINS(errorOf([] { planOf({}, "20000").check(); }), "1 to 10000 runs");
        for (const Study& study : allStudies())
            QCOMPARE_GE(planOf(study.axes).taskCount(), 6);
    }

    void aStoppedSweepGoesOnToTheResultOfAnUncutOne() {
        const SweepPlan plan = planOf({"gamma=0.1,0.9"});
        const Lab whole;
        const Lab cut;
        create(whole, plan);
        create(cut, plan);
        const std::stop_source stop;
        int epochs = 0;
        const auto onEpoch = [&, source = stop](const EpochRecord&) mutable {
            if (++epochs == 7)
                source.request_stop();
        };
        QCOMPARE(run(cut, {{}, onEpoch}, {{}, stop.get_token()}).finishedCount(), 2);
        QCOMPARE(create(cut, plan), 1);
        int started = 0;
        const Sweep resumed = run(cut, {[&](const RunRecord&) { ++started; }});
        QCOMPARE(started, 2);
        QCOMPARE(sweepTable(resumed).rows, sweepTable(run(whole)).rows);
        QCOMPARE(storedRun(whole.workspace, 1).history.front().gamma, 0.1);
        QCOMPARE(storedRuns(cut.workspace).size(), 4U);
        Workspace(cut.workspace).remove({{RecordKind::Sweep, 1}});
        QVERIFY(storedRuns(cut.workspace).empty() && storedSweeps(cut.workspace).empty());
    }

    void theVerdictComesFromValidationScoresAndTheirSpread() {
        Sweep sweep{.plan = planOf({"gamma=0.1,0.5,0.9"}, "3")};
        const std::vector validation{0.90, 0.80, 0.91, 0.92, 0.81, 0.88, 0.94, 0.85, 0.93};
        for (int task = 0; task < 9; ++task)
            sweep.runs[task] = {{}, "cpu", 1, RunScores{1, {validation[task], 0}, {task % 3 == 1 ? 1 : 0.5, 0}}};
        const std::vector<CombinationResult> results = summarise(sweep);
        CHECK_NEAR(results[0].validationPrimary.mean, 0.92, 1e-12);
        CHECK_NEAR(results[0].validationPrimary.deviation, 0.02, 1e-12);
        QStringList verdicts;
        std::ranges::transform(results, std::back_inserter(verdicts),
                               [](const CombinationResult& result) { return verdictLabel(result.verdict); });
        QCOMPARE(verdicts, (QStringList{"best", "worse", "within noise"}));
    }

    void aSlurmJobsTasksMergeIntoTheSameSweep() {
        const Lab local;
        const Lab cluster;
        const SweepPlan plan = planOf({"remove-top=2"});
        create(local, plan);
        const QString folder = cluster.scratch.path("it's a job");
        const QString script = writeSlurmJob(cluster.workspace, create(cluster, plan), folder,
                                             qEnvironmentVariable("METAPATH_PROGRAM"), {});
        CHECK_CONTAINS(contentOf(script), "--array=0-3\n");
        for (int task = 0; task < 4; ++task) {
            QProcess shell;
            shell.start("env", {"SLURM_SUBMIT_DIR=" + folder, QStringLiteral("SLURM_ARRAY_TASK_ID=%1").arg(task),
                                "SLURM_CPUS_PER_TASK=2", "bash", script});
            QCOMPARE(resultOf(shell).status, 0);
            mergeInto(cluster.workspace, QStringLiteral("%1/task-%2.sqlite").arg(folder).arg(task), {});
        }
        const Sweep merged = storedSweep(cluster.workspace, 1);
        QCOMPARE(storedRuns(cluster.workspace).size(), 4U);
        QCOMPARE(merged.finishedCount(), run(local).finishedCount());
        const RunRecord all = storedRun(cluster.workspace, merged.runs.at(0).id);
        std::vector<MetaPath> rest = all.candidates;
        for (const int place : {0, 1})
            std::erase(rest, all.candidates[all.ranking[place].candidate]);
        QCOMPARE(storedRun(cluster.workspace, merged.runs.at(1).id).candidates, rest);
    }

    void aSlurmJobAsksForItsGpuAndMemoryAndSharesOutALongSweep() {
        const Lab lab;
        SweepPlan plan = planOf({}, "2500");
        plan.base.lts.device = "cuda:3";
        const QString folder = lab.scratch.path("job");
        const QString script = writeSlurmJob(lab.workspace, create(lab, plan), folder, "echo", {});
        for (const char* line : {"#SBATCH --array=0-999\n", "#SBATCH --gres=gpu:1\n", "#SBATCH --mem=4"})
            CHECK_CONTAINS(contentOf(script), line);
        QProcess shell;
        shell.start(
            "env", {"-u", "METAPATH_PROGRAM", "SLURM_SUBMIT_DIR=" + folder, "SLURM_ARRAY_TASK_ID=499", "bash", script});
        const QString call = "sweep --continue 1 --task %1 --workspace task-499.sqlite --device cuda\n";
        QCOMPARE(resultOf(shell).output, call.arg(499) + call.arg(1499) + call.arg(2499));
    }

    void aReplayRepeatsTheMovesAndTheStop() {
        const Lab lab;
        const RunSettings settings = quickSettings(Preset::Paper);
        TrainingControl steered;
        std::stop_source stop;
        const auto onEpoch = [&](const EpochRecord& record) {
            if (record.epoch == 1)
                steered.steer({.epsilon = 1});
            if (record.epoch == 2)
                steered.steer({.gamma = 0.1});
            if (record.epoch == 4)
                stop.request_stop();
        };
        RunRecord original = trainRun(lab.workspace, *prepare(sampleDataset(400), settings.graph, {}), settings,
                                      steered, {{}, onEpoch}, {{}, stop.get_token()});
        TrainingControl control;
        RunRecord again = replayRun(lab.workspace, 1, control, {}, {});
        for (RunRecord* each : {&original, &again})
            for (EpochRecord& record : each->history)
                record.seconds = 0;
        QCOMPARE(again.history.size(), 4U);
        QCOMPARE(again.history[2].steering.gamma, 0.1);
        QCOMPARE(again.history, original.history);
        QCOMPARE(again.ranking, original.ranking);
    }
};

MPS_TEST_MAIN(SweepTest)
#include "sweep_test.moc"
