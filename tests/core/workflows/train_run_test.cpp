#include "core/base/stopwatch.h"
#include "core/settings/setting.h"
#include "core/store/database.h"
#include "core/workflows/runs/run_json.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/runs/train_run.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/trained.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

using namespace mps;

namespace {

struct Bench : Lab {
    [[nodiscard]] Archive modelOf(const RunRecord& run) const {
        Database database(workspace);
        return database.loadArchive(resultOf(run.summary.id, "model"));
    }
};

double testF1(const RunRecord& run) {
    return run.summary.scores.value_or(RunScores()).test.primary;
}

std::string namesOf(const RunRecord& run, bool onlySelected) {
    std::string names = " ";
    for (const RankedPath& path : run.ranking)
        if (path.selected || !onlySelected)
            names += pathName(run.schema, run.candidates[path.candidate]) + ' ';
    return names;
}

const RunSettings recommended = quickSettings(Preset::Recommended);

} // namespace

class TrainRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStoredRunComesBackWholeWithItsBaselines() {
        const Bench bench;
        const auto onEpoch = [&](const EpochRecord& record) {
            if (record.epoch != 2)
                return;
            // It reaches the file by itself, however long the next epoch takes.
            QTRY_COMPARE_WITH_TIMEOUT(storedRun(bench.workspace, 1).history.size(), 2U, 60'000);
            const RunRecord live = storedRun(bench.workspace, 1);
            QCOMPARE(live.summary.status, RecordStatus::Running);
            QCOMPARE(live.history.back(), record);
            QVERIFY(!live.summary.scores);
        };
        const RunRecord run = bench.train(sampleDataset(1200), recommended, {.onEpoch = onEpoch});
        const RunRecord stored = storedRun(bench.workspace, run.summary.id);
        QCOMPARE(stored.summary.status, RecordStatus::Finished);
        RunSettings settled = recommended;
        settled.task = Task::Classification;
        QCOMPARE(settingsFromJson(stored.summary.settings), settled);
        QCOMPARE(stored.split, run.split);
        QCOMPARE(stored.history, run.history);
        QCOMPARE(stored.ranking, run.ranking);
        QCOMPARE(stored.references, run.references);
        const QJsonObject json = toJson(stored);
        QCOMPARE(json, toJson(run));
        QCOMPARE(json["baselines"].toObject().keys(),
                 (QStringList{"linear_text", "linear_text_and_time", "majority", "time"}));
        QCOMPARE(json["shares"]["paths"].toDouble() + json["shares"]["linear_text_and_time"].toDouble(), 1);
        // The sample is made so that a message's company says more than its words.
        QCOMPARE_GT(testF1(run), json["baselines"]["linear_text_and_time"]["test"]["micro_f1"].toDouble() + 0.1);
    }

    void epochsShareTheirCommits() {
        const Bench bench;
        RunSettings settings = quickSettings(Preset::Paper);
        settings.lts.epochs = 200;
        const Stopwatch stopwatch;
        bench.train(plantedDataset(1), settings);
        // SQLite counts a file's commits in its header.
        const auto commits = qFromBigEndian<quint32>(contentOf(bench.workspace).sliced(24, 4).constData());
        QCOMPARE_LE(commits, 6 + stopwatch.seconds());
        QCOMPARE(storedRun(bench.workspace, 1).history.size(), 200U);
    }

    void aRunOfAnotherHostIsAliveUntilItsLockFallsSilent() {
        const Bench bench;
        const QString seen = bench.scratch.path("seen");
        const auto onStart = [&](const RunRecord&) {
            bench.scratch.write("seen", contentOf(bench.workspace));
            QFile own(bench.workspace + ".run-1.lock");
            QVERIFY(own.open(QIODevice::ReadOnly));
            own.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(own.fileName()).lastModified().secsTo(QDateTime::currentDateTime()) < 60,
                                     60'000);
        };
        bench.train(plantedDataset(1), recommended, {onStart});

        QFile lock(bench.scratch.write("seen.run-1.lock", "999999\nmetapath\nanother-node\nits-id\nits-boot\n"));
        QCOMPARE(storedRuns(seen).at(0).status, RecordStatus::Running);
        QVERIFY(lock.open(QIODevice::ReadOnly));
        lock.setFileTime(QDateTime::currentDateTime() - silenceOfDeadRun - std::chrono::seconds(5),
                         QFile::FileModificationTime);
        QCOMPARE(storedRuns(seen).at(0).status, RecordStatus::Interrupted);
    }

    void aReplaySaysWhenItIsNotExact() {
        const Bench bench;
        bench.train(plantedDataset(1), recommended);
        TrainingControl control;
        QVERIFY(replayRun(bench.workspace, 1, control, {}, {}, "cpu").notes.empty());
        RunRecord altered = storedRun(bench.workspace, 1);
        altered.summary.device = "cuda";
        altered.history[2].trainingLoss = 9;
        Workspace(bench.workspace).write([&](Database& database) {
            saveOutcome(database, altered, database.loadArchive(resultOf(1, "model")));
        });
        const QString notes =
            QString::fromStdString(join(shown(replayRun(bench.workspace, 1, control, {}, {}, "cpu").notes), " "));
        CHECK_CONTAINS(notes, "trained on cuda and this one on cpu");
        CHECK_CONTAINS(notes, "departs from run 1 in epoch 3");
    }

    void shufflingTheTestLabelsChangesNoPrediction() {
        const Bench bench;
        for (const Preset preset : {Preset::Recommended, Preset::Paper}) {
            const DatasetPointer honest = changed(sampleDataset(600), [](Dataset& dataset) {
                for (int row = 0; row < 600; ++row)
                    dataset.labels.givenParts.push_back(row % 4 == 0 ? Part::Test : Part::Train);
            });
            const DatasetPointer shuffled = changed(honest, [](Dataset& dataset) {
                Random random(1);
                for (size_t place = 149; place > 0; --place)
                    std::swap(dataset.labels.ofNode[4 * place],
                              dataset.labels.ofNode[4 * static_cast<size_t>(random.below(place))]);
            });
            const RunRecord first = bench.train(honest, quickSettings(preset));
            const RunRecord second = bench.train(shuffled, quickSettings(preset));
            QCOMPARE(bench.modelOf(first).lists<ClassSet>("test_predictions").size(), 150U);
            QVERIFY(bench.modelOf(first) == bench.modelOf(second));
            QCOMPARE(first.ranking, second.ranking);
            QCOMPARE_GT(testF1(first), testF1(second) + 0.1);
        }
    }

    void withoutTimeTheTimesChangeNothing() {
        const Bench bench;
        for (const Preset preset : {Preset::Recommended, Preset::Paper}) {
            RunSettings settings = quickSettings(preset);
            settings.graph.time = false;
            const DatasetPointer timed = sampleDataset(400);
            const RunRecord first = bench.train(timed, settings);
            const RunRecord second =
                bench.train(changed(timed,
                                    [](Dataset& dataset) {
                                        dataset.messages = dataset.messages.changed(
                                            [](Message& message, size_t) { message.time.reset(); });
                                    }),
                            settings);
            QVERIFY(bench.modelOf(first) == bench.modelOf(second));
            QCOMPARE(first.references, second.references);
        }
    }

    void aSplitByTimeKeepsTimeOutOfTheModelAndSaysSo() {
        RunSettings settings = recommended;
        settings.split.method = SplitMethod::Time;
        const RunRecord run = Bench().train(sampleDataset(1200), settings);
        QVERIFY(namesOf(run, false).find(" TDT ") != std::string::npos);
        QCOMPARE(namesOf(run, true).find('D'), std::string::npos);
        QCOMPARE(toJson(run)["shares"].toObject().contains("linear_text_and_time"), false);
        CHECK_CONTAINS(QString::fromStdString(run.notes.at(0).shown()), "leaves time out");
    }

    void pathsCanBePinnedAndExcluded() {
        RunSettings settings = recommended;
        settings.pinned = "tutete";
        settings.excluded = "TU, TUT";
        const RunRecord run = Bench().train(sampleDataset(400), settings);
        QVERIFY(namesOf(run, true).find(" TUTETE ") != std::string::npos);
        QCOMPARE(namesOf(run, false).find(" TUT "), std::string::npos);
    }

    void unlabelledRowsJoinTheGraphButNoPart() {
        const RunRecord run = Bench().train(
            changed(sampleDataset(600),
                    [](Dataset& dataset) { std::fill_n(dataset.labels.ofNode.begin(), 200, ClassSet()); }),
            recommended);
        QCOMPARE(run.schema.types[0].count, 600);
        QCOMPARE(run.split.train.size() + run.split.validation.size() + run.split.test.size(), 400U);
    }

    void ownFeaturesAndWordVectorsAreUsedAndStoredWithTheRun() {
        const Bench bench;
        const DatasetPointer dataset = sampleDataset(400);
        std::vector<float> telling(size_t{400} * 8);
        for (size_t row = 0; row < 400; ++row)
            telling[8 * row + dataset->labels.ofNode[row].front()] = 1;
        RunSettings settings = recommended;
        const QString features = bench.scratch.write("a, b.npy", npyFile("<f4", "(400, 8)", false, bytesOf(telling)));
        const QString vectors = bench.scratch.write("words.txt", "smoke 1 0 0\nriver 0 1 0\n");
        settings.graph.featureFiles = features.toStdString();
        settings.graph.wordVectorFile = vectors.toStdString();
        const RunRecord run = bench.train(dataset, settings);
        QCOMPARE(run.schema.types[0].featureWidth, 8);
        QCOMPARE(run.schema.types[1].featureWidth, 3 + 2);
        QCOMPARE_GT(testF1(run), 0.97);

        const PreparedPointer original = prepare(dataset, settings.graph, {});
        settings.graph.featureFiles.insert(0, "u=");
        CHECK_CONTAINS(errorOf([&] { prepare(dataset, settings.graph, {}); }), "has 400 rows, but there are");
        QVERIFY(QFile::remove(features) && QFile::remove(vectors));
        QVERIFY(toArchive(*loadedRun(bench.workspace, run.summary.id, {}).data->graph) == toArchive(*original->graph));
    }

    void anInterruptedRunResumesToTheSameResult() {
        const Bench bench;
        const QString cut = bench.scratch.path("cut");
        const auto copyInMidRun = [&](const EpochRecord& record) {
            if (record.epoch == 4)
                QFile::copy(bench.workspace, cut);
        };
        const RunRecord whole =
            bench.train(sampleDataset(400), recommended, {.onEpoch = copyInMidRun, .secondsBetweenCheckpoints = 0});
        QCOMPARE(storedRuns(cut).at(0).status, RecordStatus::Interrupted);
        TrainingControl control;
        const RunRecord resumed = resumeRun(cut, 1, control, {}, {});
        QCOMPARE(resumed.ranking, whole.ranking);
        QCOMPARE(resumed.references, whole.references);
        QCOMPARE(storedRun(cut, 1).history.size(), whole.history.size());
    }

    void resumingRepeatsTheMovesOfASteeredRunAndOfItsReplay() {
        const Bench bench;
        const RunSettings settings = quickSettings(Preset::Paper);
        const QString cutRun = bench.scratch.path("run");
        const QString cutReplay = bench.scratch.path("replay");
        TrainingControl steered;
        std::stop_source stop;
        const auto steer = [&](const EpochRecord& record) {
            if (record.epoch == 1)
                steered.steer({.epsilon = 1});
            if (record.epoch == 2)
                steered.steer({.gamma = 0.1});
            if (record.epoch == 3)
                QFile::copy(bench.workspace, cutRun);
            if (record.epoch == 4)
                stop.request_stop();
        };
        const RunRecord whole = trainRun(bench.workspace, *prepare(sampleDataset(400), settings.graph, {}), settings,
                                         steered, {{}, steer}, {{}, stop.get_token()});
        TrainingControl forReplay;
        replayRun(bench.workspace, 1, forReplay, {[&](const RunRecord&) { QFile::copy(bench.workspace, cutReplay); }},
                  {});

        TrainingControl forRun;
        QCOMPARE(resumeRun(cutRun, 1, forRun, {}, {}).history.at(3).importance, whole.history.at(3).importance);
        TrainingControl forCutReplay;
        const RunRecord replayed = resumeRun(cutReplay, 2, forCutReplay, {}, {});
        QCOMPARE(replayed.history.size(), 4U);
        QCOMPARE(replayed.history[1].steering.epsilon, 1.0);
        QCOMPARE(replayed.ranking, whole.ranking);
    }

    void badInputLeavesNoWorkspace() {
        const Bench bench;
        const DatasetPointer dataset = sampleDataset(100);
        const auto refusal = [&](
                                 const DatasetPointer& data,
                                 const std::function<void(RunSettings&)>& change = [](RunSettings&) {}) {
            RunSettings settings = recommended;
            change(settings);
            return errorOf([&] { return bench.train(data, settings); });
        };
        CHECK_CONTAINS(
            refusal(changed(dataset, [](Dataset& own) { std::ranges::fill(own.labels.ofNode, ClassSet()); })),
            "no labels");
        CHECK_CONTAINS(
            refusal(changed(dataset, [](Dataset& own) { std::ranges::fill(own.labels.ofNode, ClassSet{0}); })),
            "only one class");
        CHECK_CONTAINS(refusal(dataset, [](RunSettings& own) { own = {.hops = 40}; }), "Lower hops");
        CHECK_CONTAINS(refusal(dataset, [](RunSettings& own) { own.pinned = "TX"; }), "not a path");
        CHECK_CONTAINS(refusal(dataset, [](RunSettings& own) { own.pinned = own.excluded = "TU"; }),
                       "both pinned and excluded");
        QVERIFY(storedRuns(bench.workspace).empty());
        QVERIFY(!QFile::exists(bench.workspace));
    }

    void everySettingIsStoredAndHasItsOwnField() {
        for (const Setting& setting : allSettings()) {
            const RunSettings before = RunSettings::of(Preset::Recommended);
            RunSettings after = before;
            const QVariant value = setting.get(before);
            if (setting.kind == Setting::Kind::Choice)
                setting.set(after, setting.choices[value == setting.choices[0].name ? 1 : 0].name);
            else if (setting.kind == Setting::Kind::Switch)
                setting.set(after, !value.toBool());
            else if (setting.kind == Setting::Kind::Device)
                setting.set(after, "CUDA:3");
            else
                setting.set(after, setting.most);
            QVERIFY2(after != before, qPrintable(setting.name));
            QCOMPARE(settingsFromJson(QJsonDocument(toJson(after)).toJson().toStdString()), after);
            for (const Setting& other : allSettings())
                QCOMPARE(other.get(after) == other.get(before), &other != &setting);
        }
    }
};

MPS_TEST_MAIN(TrainRunTest)
#include "train_run_test.moc"
