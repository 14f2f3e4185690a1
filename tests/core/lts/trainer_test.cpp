#include "core/lts/importance.h"
#include "core/lts/trainer.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <set>
#include <thread>

using namespace mps;

namespace {

struct Outcome {
    TrainedModel model;
    std::vector<EpochRecord> history; ///< Without times, so that runs compare.
    std::map<int, Archive> checkpoints;
    bool wasStopped = false;
};

using Hand = std::function<void(int epoch, TrainingControl&, std::stop_source&)>;

Outcome run(const TrainingTask& task, const Hand& afterEpoch = {}, const Archive* checkpoint = nullptr) {
    Outcome outcome;
    TrainingControl control;
    std::stop_source stop;
    const auto onEpoch = [&](const EpochRecord& record) {
        outcome.history.emplace_back(record).seconds = 0;
        if (afterEpoch)
            afterEpoch(record.epoch, control, stop);
    };
    const auto keep = [&](int epoch, const std::function<Archive()>& make) { outcome.checkpoints[epoch] = make(); };
    const TrainingResult result = train(task, control, {onEpoch, keep}, {{}, stop.get_token()}, checkpoint);
    outcome.model = result.model.value_or(TrainedModel());
    outcome.wasStopped = result.wasStopped;
    return outcome;
}

TrainingTask plantedTask(Preset preset, bool isMultiLabel = false) {
    static const std::array data{plantedDataset(1), plantedDataset(1, true)};
    return taskOn(*data[isMultiLabel ? 1 : 0]->graph, data[isMultiLabel ? 1 : 0]->labels, quickSettings(preset));
}

void addPresetRows() {
    QTest::addColumn<Preset>("preset");
    QTest::newRow("paper") << Preset::Paper;
    QTest::newRow("recommended") << Preset::Recommended;
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePlantedPathsComeFirstAndAreBothNeeded() {
        for (int seed = 1; seed <= 3; ++seed) {
            const DatasetPointer data = plantedDataset(seed);
            RunSettings settings = quickSettings(Preset::Recommended);
            settings.lts.seed = seed;
            settings.split.validationShare = 0.3;
            const TrainingTask task = taskOn(*data->graph, data->labels, settings);
            const TrainedModel model = run(task).model;
            QCOMPARE((std::set{model.ranking[0].candidate, model.ranking[1].candidate}), (std::set{1, 2}));
            QCOMPARE(model.ranking[2].tiedRank, 3);
            for (const RankedPath& path : {model.ranking[0], model.ranking[1]}) {
                QVERIFY(path.selected);
                CHECK_NEAR(path.alone.value_or(AccuracyAlone()).value, 0.5, 0.1);
                CHECK_NEAR(path.removal.value_or(CostOfRemoval()).score, 0.5, 0.12);
            }
            QCOMPARE_GT(scoreF1(data->labels, task.split.test, model.predictions.test).primary, 0.95);
        }
    }

    void multiLabelTargetsAreLearnt_data() { addPresetRows(); }

    void multiLabelTargetsAreLearnt() {
        QFETCH(const Preset, preset);
        const TrainingTask task = plantedTask(preset, true);
        QCOMPARE_GT(scoreF1(plantedDataset(1, true)->labels, task.split.test, run(task).model.predictions.test).primary,
                    0.95);
    }

    void aSeedDecidesTheRunAndACheckpointResumesItExactly_data() { addPresetRows(); }

    void aSeedDecidesTheRunAndACheckpointResumesItExactly() {
        QFETCH(const Preset, preset);
        TrainingTask task = plantedTask(preset);
        task.settings.sampledPaths = 3;
        const Outcome whole = run(task);
        QCOMPARE(run(task).history, whole.history);
        for (const int epoch : {2, 6, 8}) {
            const Outcome resumed = run(task, {}, &whole.checkpoints.at(epoch));
            QCOMPARE(resumed.history, std::vector(whole.history.begin() + epoch, whole.history.end()));
            QCOMPARE(resumed.model.ranking, whole.model.ranking);
            QVERIFY(resumed.model.stored == whole.model.stored);
        }
        QCOMPARE(predict(task, whole.model.stored, task.split.test), whole.model.predictions.test);
        ++task.settings.seed;
        QVERIFY(run(task).history != whole.history);
    }

    void everySamplerAndNormalisationFollowsThePublishedUpdate() {
        for (int choice = 0; choice < 18; ++choice) {
            TrainingTask task = plantedTask(Preset::Paper);
            task.settings.sampler = static_cast<Sampler>(choice % 6);
            task.settings.normalisation = static_cast<Normalisation>(choice / 6);
            task.settings.sampledPaths = 3;
            task.settings.epochs = 3;
            const Outcome outcome = run(task);
            std::vector<double> importance(task.candidates.size(), 1.0 / 7);
            for (const EpochRecord& record : outcome.history) {
                QCOMPARE(record.sampled.size(), 3U);
                importance = normalise(addAccuracy(importance, 0.5, record.sampled, record.accuracyAlone),
                                       task.settings.normalisation);
                QCOMPARE(record.importance, importance);
            }
            const std::vector<int> top = topPaths(outcome.history[outcome.model.epoch - 1].importance, 3);
            QCOMPARE(outcome.model.stored.get<int>("paths"), top);
        }
    }

    void equation12IsTheValidationAccuracyOfThePathAlone() {
        TrainingTask task = plantedTask(Preset::Paper);
        task.settings.epochs = 1;
        task.settings.precision = Precision::Float32;
        const Outcome outcome = run(task);
        const EpochRecord& record = outcome.history.front();
        for (size_t i = 0; i < record.sampled.size(); ++i) {
            Archive alone = outcome.model.stored;
            alone.put("paths", std::vector{record.sampled[i]});
            alone.put("path_weights", std::vector{1.0});
            const std::vector<ClassSet> predicted = predict(task, alone, task.split.validation);
            double right = 0;
            for (size_t row = 0; row < predicted.size(); ++row)
                right += predicted[row] == task.labels.ofNode[task.split.validation[row]] ? 1 : 0;
            QCOMPARE(record.accuracyAlone[i], right / static_cast<double>(predicted.size()));
        }
    }

    void gammaAndEpsilonActFromTheNextEpoch_data() { addPresetRows(); }

    void gammaAndEpsilonActFromTheNextEpoch() {
        QFETCH(const Preset, preset);
        TrainingTask task = plantedTask(preset);
        task.settings.epsilon = 0;
        // A tree of so few paths has none left to explore.
        task.settings.importanceRule = std::min(task.settings.importanceRule, ImportanceRule::RunningAverage);
        const std::vector<EpochRecord> plain = run(task).history;
        const std::vector<EpochRecord> steered = run(task, [](int epoch, TrainingControl& control, std::stop_source&) {
                                                     if (epoch == 2) {
                                                         control.steer({.gamma = 0.9});
                                                         control.steer({.epsilon = 1});
                                                     }
                                                 }).history;
        QCOMPARE(steered[1], plain[1]);
        QCOMPARE(steered[2].steering, (Steering{0.9, 1}));
        QVERIFY(steered[2].explored && !plain[2].explored);
        QVERIFY(steered[2].importance != plain[2].importance);
        QCOMPARE(steered[3].steering, Steering());
        QCOMPARE(steered[3].gamma, 0.9);
        QCOMPARE(steered[3].epsilon, 0.99);
    }

    void stoppingEvenWhilePausedKeepsTheBestModel_data() { addPresetRows(); }

    void stoppingEvenWhilePausedKeepsTheBestModel() {
        QFETCH(const Preset, preset);
        const TrainingTask task = plantedTask(preset);
        std::jthread stopper;
        const Outcome outcome = run(task, [&](int epoch, TrainingControl& control, std::stop_source& stop) {
            if (epoch != 4)
                return;
            control.setPaused(true);
            stopper = std::jthread([stop] {
                QTest::qSleep(300);
                stop.request_stop();
            });
        });
        QVERIFY(outcome.wasStopped);
        QCOMPARE(outcome.history.size(), 4U);
        const double best = std::ranges::max(outcome.history, {}, [](const EpochRecord& record) {
                                return record.validation.primary;
                            }).validation.primary;
        QCOMPARE(scoreF1(task.labels, task.split.validation, outcome.model.predictions.validation).primary, best);
    }

    void theFeatureBudgetAndThePrecisionChangeLittle() {
        TrainingTask task = plantedTask(Preset::Paper);
        const Outcome roomy = run(task);
        task.settings.featureBudgetMb = 0;
        QCOMPARE(run(task).history, roomy.history);
        task.device = {"cpu", true, true};
        CHECK_NEAR(run(task).history.front().trainingLoss, roomy.history.front().trainingLoss, 0.01);
    }

    void patienceEndsARunThatNoLongerImproves() {
        TrainingTask task = plantedTask(Preset::Paper);
        task.settings.epochs = 500;
        task.settings.patience = 3;
        const Outcome outcome = run(task);
        QVERIFY(!outcome.wasStopped);
        QCOMPARE(std::ssize(outcome.history), outcome.model.epoch + 3);
    }

    void aPinnedPathIsInEveryDrawAndInTheModel_data() { addPresetRows(); }

    void aPinnedPathIsInEveryDrawAndInTheModel() {
        QFETCH(const Preset, preset);
        TrainingTask task = plantedTask(preset);
        task.settings.sampledPaths = 3;
        task.pinned = {3};
        const Outcome outcome = run(task);
        for (const EpochRecord& record : outcome.history)
            QCOMPARE(std::ranges::count(record.sampled, 3), 1);
        QVERIFY(std::ranges::find(outcome.model.ranking, 3, &RankedPath::candidate)->selected);
    }

    void tinyAndOddGraphsJustWork_data() { addPresetRows(); }

    void tinyAndOddGraphsJustWork() {
        QFETCH(const Preset, preset);
        for (int seed = 0; seed < 6; ++seed) {
            Graph graph = randomGraph(seed, 12 + seed);
            graph.addBothDirections(0, graph.addType({"lonely", "L"}, {"x"}), SparseMatrix(12 + seed, 1));
            graph.setTarget(seed % 3);
            const int nodes = graph.schema().types[seed % 3].count;
            RunSettings settings = quickSettings(preset);
            settings.hops = 3;
            settings.lts.epochs = 1 + seed;
            settings.lts.featureBudgetMb = seed % 2;
            const TrainingTask task = taskOn(graph, randomLabels(nodes, 4, seed), settings);
            const Outcome outcome = run(task);
            QCOMPARE(outcome.model.predictions.test.size(), task.split.test.size());
            QCOMPARE(outcome.model.ranking.size(), task.candidates.size());
            for (const RankedPath& path : outcome.model.ranking)
                QVERIFY(std::isfinite(path.importance + path.removal.value_or(CostOfRemoval()).logLoss));
        }
    }
};

MPS_TEST_MAIN(TrainerTest)
#include "trainer_test.moc"
