#include "core/reports/numbers.h"
#include "core/workflows/results/path_account.h"
#include "core/workflows/results/run_results.h"
#include "tests/support/deep_graphs.h"
#include "tests/support/program.h"
#include "tests/support/trained.h"

#include <QRegularExpression>

using namespace mps;

namespace {

RunSettings searching() {
    RunSettings settings = RunSettings::of(Preset::Recommended);
    settings.lts.epochs = 14;
    settings.lts.hiddenWidth = 32;
    settings.baselines = settings.guessesLabels = false;
    return settings;
}

std::string nameAt(const RunRecord& run, size_t rank) {
    return pathName(run.schema, run.candidates[run.ranking.at(rank).candidate]);
}

std::set<std::string> namesOf(const RunRecord& run, bool onlySelected = false) {
    std::set<std::string> names;
    for (size_t rank = 0; rank < run.ranking.size(); ++rank)
        if (run.ranking[rank].selected || !onlySelected)
            names.insert(nameAt(run, rank));
    return names;
}

std::vector<EpochRecord> epochsOf(const RunRecord& run, size_t count = SIZE_MAX) {
    std::vector<EpochRecord> epochs(run.history.begin(),
                                    run.history.begin() + static_cast<int64_t>(std::min(count, run.history.size())));
    for (EpochRecord& record : epochs)
        record.seconds = 0;
    return epochs;
}

double testF1(const RunRecord& run) {
    return run.summary.scores.value_or(RunScores()).test.primary;
}

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deepPathsAreFoundWithoutListingAndNotByChance() {
        for (const int seed : {1, 2}) {
            const Lab lab;
            RunSettings settings = searching();
            settings.lts.seed = seed;
            const RunRecord run = lab.train(DeepGraph(seed).dataset, settings);
            QCOMPARE((std::set{nameAt(run, 0), nameAt(run, 1)}), (std::set<std::string>{"IABC", "IDEF"}));
            QCOMPARE_GT(testF1(run), 0.97);
            QCOMPARE_LT(run.candidates.size(), 250U);
            // Each bit is a third of the squared error of four classes.
            CHECK_NEAR(run.ranking[1].lossRemoved.value_or(LossRemoved()).besideChosen, 1.0 / 3, 0.03);
            QVERIFY(namesOf(run).contains("IAB") && !namesOf(run).contains("IAI") && !namesOf(run).contains("IABA"));
            QCOMPARE(storedRun(lab.workspace, 1).ranking, run.ranking);
            settings.lts.sampler = Sampler::Random;
            settings.hops = 9;
            QCOMPARE_LT(testF1(lab.train(DeepGraph(seed).dataset, settings)), 0.85);
        }
    }

    void epsilonIsTheShareOfTrialsThatExplore() {
        const Lab lab;
        RunSettings settings = searching();
        settings.lts.trials = 20;
        settings.lts.beta = 1;
        settings.lts.epsilon = 0;
        QCOMPARE(lab.train(DeepGraph(1).dataset, settings).candidates.size(), 7U);
        settings.lts.epsilon = 0.25;
        const EpochRecord record = lab.train(DeepGraph(1).dataset, settings).history.at(6);
        QVERIFY(record.exploringTrials <= 5 && record.exploringTrials >= 3);
        QCOMPARE(std::ssize(record.sampled) - record.exploringTrials, 15);
    }

    void aForkIsFoundAndItsRunOpensAgain() {
        const Lab lab;
        RunSettings settings = searching();
        const RunRecord run = lab.train(forkedDataset(1), settings);
        QCOMPARE(nameAt(run, 0), "M(AD)M");
        QCOMPARE_GT(testF1(run), 0.97);
        const PathAccount account(loadedRun(lab.workspace, 1, {}), run.branchesOfCandidates()[run.ranking[0].candidate],
                                  {});
        QCOMPARE(account.verdict(), "Alone, it tells every class from the others.");
        QVERIFY(toQt(account.instances.at(0))
                    .contains(QRegularExpression(R"(^(M M\d+ \[.\]) → A A\d → (M M\d+ \[.\]); and \1 → D D\d → \2$)")));
        QCOMPARE(lab.model()->mix().paths.front(), run.ranking[0].candidate);
        QCOMPARE(describePath(run.schema, pathNamed(run.schema, "m(d|a)m")).sentence, "M with the same A + D");
        // The forks that were found are no links of the data.
        QCOMPARE(analyse(lab.model(), {})->termSources.size(), 2U);
        const QString graph = lab.scratch.path("graph.graphml");
        QCOMPARE(metapath({"export", "1", "--out", graph, "--workspace", lab.workspace}).status, 0);
        QCOMPARE(contentOf(graph).count("<edge "), 2 * 1200);
        settings.excluded = "M(DA)M";
        QVERIFY(!namesOf(lab.train(forkedDataset(1), settings)).contains("M(AD)M"));
    }

    void gammaIsHowLongAPathIsRemembered() {
        // What is forgotten is tried again as if it were new.
        const auto repeatsAt = [](double gamma) {
            RunSettings settings = searching();
            settings.lts.gamma = gamma;
            int repeats = 0;
            for (const EpochRecord& record : Lab().train(DeepGraph(1).dataset, settings).history)
                repeats += record.exploringTrials - static_cast<int>(record.found.size());
            return repeats;
        };
        QCOMPARE(repeatsAt(1), 0);
        QCOMPARE_GT(repeatsAt(0), 20);
    }

    void aSearchedRunIsSharedWhole() {
        for (const DatasetPointer& data : {forkedDataset(1), sampleDataset(300)}) {
            const Lab lab;
            const RunRecord run = lab.train(data, searching());
            QCOMPARE(
                metapath({"export", "1", "--out", lab.scratch.path("run.mpsrun"), "--workspace", lab.workspace}).status,
                0);
            const QString other = lab.scratch.path("other");
            QCOMPARE(metapath({"merge", lab.scratch.path("run.mpsrun"), "--workspace", other}).status, 0);
            const RunRecord shared = loadedRun(other, 1, {}).record;
            QVERIFY(shared.candidates == run.candidates && shared.ranking == run.ranking);
        }
    }

    void movesOfPathsActAndAreReplayedAndResumedExactly_data() {
        QTest::addColumn<Preset>("preset");
        QTest::newRow("paper") << Preset::Paper;
        QTest::newRow("recommended") << Preset::Recommended;
    }

    void movesOfPathsActAndAreReplayedAndResumedExactly() {
        QFETCH(const Preset, preset);
        const DatasetPointer data = forkedDataset(2);
        RunSettings settings = preset == Preset::Paper ? quickSettings(preset) : searching();
        settings.lts.epochs = 14;
        const auto path = std::bind_front(pathNamed, data->graph->schema());
        using enum PathMove::Kind;
        const std::map<int, Steering> moves{{2, {.paths = {{Ban, path("MA")}, {Add, path("MAMDMAMDM")}}}},
                                            {6, {.gamma = 0.9, .paths = {{Pin, path("MDMAMDMAM")}}}}};
        const auto trainIn = [&](const Lab& lab, int suspendedAfter) {
            TrainingControl control;
            int done = 0;
            const auto onEpoch = [&](const EpochRecord& record) {
                done = record.epoch;
                if (moves.contains(done))
                    control.steer(moves.at(done));
            };
            const RunObserver observer{.onEpoch = onEpoch, .wantsSuspension = [&] { return done == suspendedAfter; }};
            try {
                return trainRun(lab.workspace, *prepare(data, settings.graph, {}), settings, control, observer, {});
            } catch (const Suspended&) {
                return resumeRun(lab.workspace, 1, control, {.onEpoch = onEpoch}, {});
            }
        };
        const Lab lab;
        const RunRecord run = trainIn(lab, -1);
        QVERIFY(namesOf(run).contains("MAMDMAMDM") && namesOf(run, true).contains("MDMAMDMAM"));
        QVERIFY(!namesOf(run, true).contains("MA"));
        QCOMPARE(epochsOf(storedRun(lab.workspace, 1)), epochsOf(run));
        TrainingControl control;
        QCOMPARE(epochsOf(replayRun(lab.workspace, 1, control, {}, {})), epochsOf(run));
        const RunRecord resumed = trainIn(Lab(), 5);
        QCOMPARE(epochsOf(resumed), epochsOf(run));
        QCOMPARE(resumed.ranking, run.ranking);
    }

    void aBranchSharesItsEpochsAndThenSearchesOn() {
        const Lab lab;
        RunSettings settings = searching();
        settings.lts.epsilon = 0;
        const RunRecord stuck = lab.train(DeepGraph(1).dataset, settings);
        const auto branchOf = [&](const Branch& branch) {
            TrainingControl control;
            return branchRun(lab.workspace, 1, branch, control, {}, {});
        };
        const RunRecord further = branchOf({.change = [](const Schema&) { return Steering{.epsilon = 0.6}; }});
        QCOMPARE(searchEpochsOf(further), 2 * searchEpochsOf(stuck));
        QCOMPARE(epochsOf(further, 8), epochsOf(stuck, 8));
        QVERIFY(testF1(stuck) < 0.7 && testF1(further) > 0.97);
        const RunOrigin origin = storedRun(lab.workspace, 2).origin.value_or(RunOrigin());
        QVERIFY(origin.run == 1 && origin.epoch == 8 &&
                origin.validation.back() == stuck.history.back().validation.primary);
        QCOMPARE(epochsOf(branchOf({.epoch = 3})), epochsOf(stuck));
        QVERIFY_THROWS_EXCEPTION(InputError, branchOf({.epoch = 9}));
    }

    void aPathSaysWhichClassesItTellsApartAndReadsAsASentence() {
        const Lab lab;
        const DeepGraph deep(1);
        lab.train(deep.dataset, searching());
        // IABC knows the first bit, and nothing of the second.
        const std::map<std::string, std::string> twins{
            {"none", "second"}, {"second", "none"}, {"first", "both"}, {"both", "first"}};
        const PathAccount account(loadedRun(lab.workspace, 1, {}), {deep.planted[0]}, {});
        QCOMPARE(account.classes.size(), 4U);
        for (const PathAccount::OfClass& own : account.classes)
            QVERIFY(own.takenFor == twins.at(own.name) || (own.takenFor.empty() && own.f1 > 0.6));
        CHECK_CONTAINS(toQt(account.verdict()), "within each: (both, first) (none, second).");

        const RunRecord run = lab.train(sampleDataset(300), quickSettings(Preset::Recommended));
        const PathAccount ofWords(loadedRun(lab.workspace, 2, {}), {pathNamed(run.schema, "TWT")}, {});
        const QRegularExpressionMatch parts =
            QRegularExpression("^“(.+)” .+ has the word “(.+)”, like “(.+)”").match(toQt(ofWords.instances.at(0)));
        QVERIFY2(parts.hasMatch(), ofWords.instances[0].c_str());
        for (const int message : {1, 3})
            QVERIFY(parts.captured(message).contains(parts.captured(2), Qt::CaseInsensitive));
    }
};

MPS_TEST_MAIN(SteeringTest)
#include "steering_test.moc"
