#include "core/base/random.h"
#include "core/features/meanings.h"
#include "core/store/vector_store.h"
#include "core/workflows/exports/export_graph.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/results/learning_curve.h"
#include "core/workflows/results/run_results.h"
#include "core/workflows/runs/enrichment.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/made_up.h"
#include "tests/support/made_up_encoder.h"
#include "tests/support/synonyms.h"
#include "tests/support/trained.h"

using namespace mps;
using namespace mps::synonyms;

namespace {

double shareRight(const std::vector<Prediction>& predictions) {
    double right = 0;
    for (int row = 0; row < std::ssize(predictions); ++row)
        right += predictions[row].label == row % classCount ? 1 : 0;
    return right / static_cast<double>(predictions.size());
}

double shareRightOn(const QString& workspace, const DatasetPointer& messages, int64_t run = 1) {
    return shareRight(Scorer::load(workspace, run, 1, {})->predict(messages->messages, {}));
}

RunScores scoresOf(const RunRecord& run) {
    return run.summary.scores.value_or(RunScores());
}

/// Whether training reports that stage.
bool reaches(const std::string& stage, const Lab& lab, const DatasetPointer& dataset, const RunSettings& settings) {
    bool isReached = false;
    TrainingControl control;
    trainRun(lab.workspace, *prepare(dataset, settings.graph, {}), settings, control, {},
             {[&](const Progress& progress) { isReached = isReached || progress.stage == stage; }});
    return isReached;
}

} // namespace

class FewLabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        settings_.encoder = writeEncoder(scratch_, vocabulary()).toStdString();
        settings_.lts.epochs = 12;
    }

    void theEncoderReadsNeitherLinksNorNames() {
        QCOMPARE(textToEncode("RT @heron: Bridge down, says @wren@birds.example https://example.org/a #flood"),
                 "Bridge down, says #flood");
    }

    void threeLabelsAClassSufficeAndAllOfThemTrain() {
        const Lab lab;
        const RunRecord run = lab.train(few_, settings_);
        QVERIFY(run.isCrossValidated());
        QCOMPARE(run.split.train, rowRange(0, 9));
        QCOMPARE(scoresOf(run).test.rows, 9);
        QCOMPARE_GT(shareRight(analyse(lab.model(), {})->rows.predictions), 0.97);
        QCOMPARE_GT(shareRightOn(lab.workspace, messagesWithFewLabels(90, 0, u'z')), 0.9);

        RunSettings plain = settings_;
        plain.encoder = "none";
        plain.guessesLabels = false;
        lab.train(few_, plain);
        QCOMPARE_LT(shareRight(analyse(lab.model(2), {})->rows.predictions), 0.9);
    }

    void crossValidationFindsNothingInRandomLabels() {
        const Labels random = randomLabels(90, classCount, 3);
        const RunRecord run = Lab().train(
            changed(few_, [&](Dataset& dataset) { std::ranges::copy(random.ofNode, dataset.labels.ofNode.begin()); }),
            settings_);
        QVERIFY(run.isCrossValidated());
        QCOMPARE_LT(scoresOf(run).test.primary, 0.5);
        for (const ReferenceScores& reference : run.references)
            QCOMPARE_LT(reference.test.primary, 0.5);
    }

    void givenTestRowsStayOutAndTheirLabelsChangeNothing() {
        const auto withTestLabels = [&](int shift) {
            return changed(few_, [&](Dataset& dataset) {
                dataset.labels.givenParts.assign(dataset.size(), Part::Train);
                for (int row = 300; row < 360; ++row) {
                    dataset.labels.ofNode[row] = {(row + shift) % classCount};
                    dataset.labels.givenParts[row] = Part::Test;
                }
            });
        };
        const RunRecord right = Lab().train(withTestLabels(0), settings_);
        const RunRecord wrong = Lab().train(withTestLabels(1), settings_);
        QCOMPARE(right.split.test, rowRange(300, 60));
        QVERIFY(std::ranges::none_of(right.learningSplit().train, [](int row) { return row >= 300 && row < 360; }));
        QCOMPARE(right.guesses.classes, wrong.guesses.classes);
        QCOMPARE(scoresOf(right).validation, scoresOf(wrong).validation);
        QCOMPARE_GT(scoresOf(right).test.primary, 0.95);
        QCOMPARE_LT(scoresOf(wrong).test.primary, 0.05);
    }

    void aGraphWithoutFeaturesLearnsFromItsLinks() {
        Random random(1);
        std::vector<Link> links;
        for (int item = 0; item < 600; ++item)
            for (int left = 3; left > 0; --left)
                links.emplace_back(item, random.below(150) * classCount + item % classCount, 1);
        Graph graph;
        graph.addType({"item", "I", "item"}, std::vector<std::string>(600));
        graph.addType({"tag", "T"}, std::vector<std::string>(450));
        graph.addBothDirections(0, 1, matrixOfLinks(600, 450, links));
        const Lab lab;
        const RunRecord run =
            lab.train(std::make_shared<const Dataset>(Dataset{
                          .name = "links", .graph = std::make_shared<const Graph>(graph), .labels = few_->labels}),
                      settings_);
        const auto spectral = std::ranges::find(run.ranking, run.candidates.size() - 1, &RankedPath::candidate);
        QCOMPARE(describePath(run.schema, run.candidates.back()).sentence, "spectral embedding of the item");
        QVERIFY(spectral->alone.has_value());
        QCOMPARE_GT(shareRight(analyse(lab.model(), {})->rows.predictions), 0.9);
    }

    void aSmallFileTrainsOnAllItsLabelsAndFindsNothingInRandomOnes() {
        const Lab lab;
        const DatasetPointer small = rowsOf(all_, 0, 45);
        const RunRecord run = lab.train(small, settings_);
        QVERIFY(!run.hasGuesses());
        QCOMPARE(run.learningSplit().train, rowRange(0, 45));
        QCOMPARE(scoresOf(run).test.rows, 45);
        QCOMPARE_GT(shareRightOn(lab.workspace, messagesWithFewLabels(90, 0, u'z')), 0.9);

        double sum = 0;
        for (int seed = 0; seed < 4; ++seed) {
            const auto shuffle = [&](Dataset& dataset) { Random(seed).shuffle(dataset.labels.ofNode); };
            sum += scoresOf(lab.train(changed(small, shuffle), settings_)).test.primary;
        }
        QCOMPARE_LT(sum / 4, 0.45);
    }

    void messagesThatReadAlikeAreAPathThatAlsoScoresAnotherLanguage() {
        const Lab lab;
        RunSettings own = settings_;
        own.hops = 0;
        own.excluded = "T";
        own.pinned = "TMT";
        own.linearModel = false;
        const RunRecord run = lab.train(all_, own);
        QCOMPARE(describePath(run.schema, run.candidates.at(0)).sentence, "messages that read like the message");
        QCOMPARE_GT(scoresOf(run).test.primary, 0.9);
        QCOMPARE_GT(shareRightOn(lab.workspace, messagesWithFewLabels(90, 0, u'z')), 0.9);
    }

    void vectorsAreComputedOnceAndGoWithTheirDataSet() {
        const Lab lab;
        const Workspace workspace(lab.workspace);
        QVERIFY(reaches("Encoding messages", lab, all_, settings_));
        QVERIFY(!reaches("Encoding messages", lab, all_, settings_));
        QCOMPARE(lab.model(1)->stored().section("weights"), lab.model(2)->stored().section("weights"));
        workspace.remove({{RecordKind::Run, 1}, {RecordKind::Run, 2}});
        QCOMPARE(workspace.use([](Database& database) { return database.number("SELECT count(*) FROM blocks"); }), 0);
    }

    void rowsBeyondTheSampleGetTheirVectorsFromTheirWords() {
        const Lab lab;
        RunSettings some = settings_;
        some.encodedMessages = 400;
        lab.train(all_, some);
        const ModelPointer model = lab.model();
        const DenseMatrix meanings = model->data()->meaningsOf(rowRange(0, 600));
        DenseMatrix means = DenseMatrix::Zero(classCount, meanings.cols());
        for (int row = 0; row < 600; ++row)
            means.row(row % classCount) += meanings.row(row);
        std::vector<Prediction> nearest(600);
        for (int row = 0; row < 600; ++row)
            (means * meanings.row(row).transpose()).maxCoeff(&nearest[row].label);
        QCOMPARE_GT(shareRight(nearest), 0.97);
        QCOMPARE_GT(shareRightOn(lab.workspace, messagesWithFewLabels(900, 0, u'z')), 0.9);
    }

    void anotherLanguageIsFamiliarByItsMeaning() {
        const Lab lab;
        lab.train(all_, settings_);
        const Messages foreign = messagesWithFewLabels(90, 0, u'z')->messages;
        const Messages idle = foreign.changed([](Message& message, size_t) { message.text = "zdaa zeaa zfaa"; });
        const ModelPointer model = lab.model();
        const auto familiarAmong = [&](const Messages& messages) {
            const Meanings meanings =
                StoredEncoding(lab.workspace, 1, settings_, model->data()->meanings->space).meaningsOf(messages, {});
            return std::ranges::count(model->scorer()->areFamiliar(messages, meanings.of(messages, {}), {}), true);
        };
        QCOMPARE(familiarAmong(foreign), 90);
        QCOMPARE(familiarAmong(idle), 0);
    }

    void theFrozenModelAgreesWithTheRun() {
        const Lab lab;
        const RunRecord run = lab.train(all_, settings_);
        const ModelPointer model = lab.model();
        const Scorer::Inputs inputs = model->scorer()->inputsOf(all_->messages.select(run.split.test), {});
        const DenseMatrix paths = model->scorer()->network().logits(model->mix(), inputs.features);
        CHECK_NEAR((paths - model->network().logits(model->mix(), run.split.test)).cwiseAbs().maxCoeff(), 0, 0.1);
        BaselineData rows(*model->data(), settings_, run);
        const DenseMatrix fitted = fitBaselines(rows, settings_, false, {}).blendedScores.bottomRows(paths.rows());
        CHECK_NEAR((inputs.linear - fitted).cwiseAbs().maxCoeff(), 0, 0.02);
    }

    void aRunIsReplayedAndResumedExactly() {
        const Lab lab;
        const RunRecord run = lab.train(few_, settings_);
        TrainingControl control;
        QCOMPARE(replayRun(lab.workspace, 1, control, {}, {}).references, run.references);
        QVERIFY_THROWS_EXCEPTION(Suspended, lab.train(few_, settings_, {.wantsSuspension = [] { return true; }}));
        TrainingControl other;
        QCOMPARE(resumeRun(lab.workspace, 3, other, {}, {}).references, run.references);
        QCOMPARE(lab.model(3)->stored().arrays.at("blend"), lab.model(1)->stored().arrays.at("blend"));
    }

    void exportsHoldNoVectorOfAMessage() {
        const Lab lab;
        const Lab other;
        // What only one message says is not shared.
        const DatasetPointer secret =
            withRowsChanged(few_, [](std::vector<Message>& rows) { rows[20].text += " quake fire"; });
        lab.train(secret, settings_);
        const ModelPointer model = lab.model();
        exportRecord(lab.workspace, {RecordKind::Run, 1}, UserNames::Replaced, lab.scratch.path("run.mpsrun"), {});
        mergeInto(other.workspace, lab.scratch.path("run.mpsrun"), {});
        CHECK_CONTAINS(errorOf([&] { shareRightOn(other.workspace, few_); }), "METAPATH_ENCODER");
        qputenv("METAPATH_ENCODER", settings_.encoder.c_str());
        const auto restore = qScopeGuard([] { qputenv("METAPATH_ENCODER", "none"); });
        QCOMPARE_GT(shareRightOn(other.workspace, messagesWithFewLabels(90, 0, u'z')), 0.9);
        QCOMPARE_LT(other.model()->data()->meaningsOf({20}).row(0).dot(model->data()->meaningsOf({20}).row(0)), 0.95);

        exportGraph(model->data(), {}, GraphFormat::Hgb, UserNames::Real, lab.scratch.path("hgb"), {});
        const QByteArray firstNode = contentOf(lab.scratch.path("hgb/node.dat")).split('\n').front();
        QCOMPARE(firstNode.split('\t').back().count(',') + 1, settings_.graph.embeddingWidth + 2);
    }

    void anotherEncoderIsRefusedForScoring() {
        const Lab lab;
        RunSettings own = settings_;
        own.encoder = writeEncoder(lab.scratch, vocabulary()).toStdString();
        lab.train(all_, own);
        writeEncoder(lab.scratch, vocabulary(), 2);
        CHECK_CONTAINS(errorOf([&] { shareRightOn(lab.workspace, few_); }), "another encoder");
    }

    void theLearningCurveRisesWhereLabelsAreWhatIsLacking() {
        const Lab lab;
        RunSettings plain = settings_;
        plain.encoder = "none";
        const RunRecord run = lab.train(rowsOf(all_, 0, 300), plain);
        const std::vector<CurvePoint> curve = learningCurve(*lab.model(), {});
        QCOMPARE(curve.size(), 4U);
        QCOMPARE(curve.back().labels, std::ssize(run.split.train));
        CHECK_NEAR(curve.front().labels, curve.back().labels / 8.0, classCount);
        QCOMPARE_GT(curve.back().scores.primary, curve.front().scores.primary + 0.15);
        lab.train(few_, settings_);
        QCOMPARE(learningCurve(*lab.model(2), {}).back().labels, 6);
    }

private:
    Scratch scratch_;
    RunSettings settings_ = quickSettings(Preset::Recommended);
    DatasetPointer few_ = messagesWithFewLabels(600, 9);
    DatasetPointer all_ = messagesWithFewLabels(600, 600);
};

MPS_TEST_MAIN(FewLabelsTest)
#include "few_labels_test.moc"
