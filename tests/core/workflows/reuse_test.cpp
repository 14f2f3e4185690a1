#include "core/store/database.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/runs/train_run.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

using namespace mps;

namespace {

struct Outcome {
    RunRecord run;
    bool builtGraph = false;
    bool fittedLinearModel = false;
};

Outcome train(const QString& workspace, const DatasetPointer& dataset, const RunSettings& settings) {
    Outcome outcome;
    const Job job{[&](const Progress& progress) {
        outcome.builtGraph |= progress.stage == "Counting words";
        outcome.fittedLinearModel |= progress.stage == "Fitting a linear model";
    }};
    TrainingControl control;
    outcome.run =
        trainRun(workspace, *prepareOrReuse(workspace, dataset, settings.graph, job), settings, control, {}, job);
    return outcome;
}

RunSettings brief() {
    RunSettings settings = quickSettings(Preset::Recommended);
    settings.lts.epochs = 3;
    return settings;
}

} // namespace

class ReuseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSecondRunReusesTheGraphAndGivesTheSameResult() {
        const Scratch scratch;
        const QString workspace = scratch.path("workspace");
        prepareOrReuse(workspace, sampleDataset(400), brief().graph, {});
        QVERIFY(!QFile::exists(workspace));

        const Outcome first = train(workspace, sampleDataset(400), brief());
        const Outcome second = train(workspace, sampleDataset(400), brief());
        QVERIFY(first.builtGraph && first.fittedLinearModel);
        QVERIFY(!second.builtGraph && !second.fittedLinearModel);
        QCOMPARE(second.run.split, first.run.split);
        QCOMPARE(second.run.ranking, first.run.ranking);
        QCOMPARE(second.run.references, first.run.references);
    }

    void whatAResultDependsOnIsNeverReusedOnceChanged() {
        const Scratch scratch;
        const QString workspace = scratch.path("workspace");
        const DatasetPointer dataset = sampleDataset(400);
        train(workspace, dataset, brief());

        RunSettings settings = brief();
        ++settings.lts.seed;
        const Outcome otherSplit = train(workspace, dataset, settings);
        QVERIFY(!otherSplit.builtGraph && otherSplit.fittedLinearModel);

        Dataset edited = *dataset;
        edited.labels.ofNode[otherSplit.run.split.train.front()].front() ^= 1;
        const Outcome otherLabel = train(workspace, std::make_shared<const Dataset>(edited), settings);
        QVERIFY(!otherLabel.builtGraph && otherLabel.fittedLinearModel);

        edited.messages =
            edited.messages.changed([](Message& message, size_t row) { message.text += row == 5 ? " more" : ""; });
        QVERIFY(train(workspace, std::make_shared<const Dataset>(edited), settings).builtGraph);
        settings.graph.time = false;
        QVERIFY(train(workspace, dataset, settings).builtGraph);

        Database database(workspace);
        QCOMPARE(database.sql()
                     .execAndGet("SELECT count(DISTINCT owner) FROM arrays WHERE owner LIKE 'reusable/%'")
                     .getInt(),
                 6);
    }
};

MPS_TEST_MAIN(ReuseTest)
#include "reuse_test.moc"
