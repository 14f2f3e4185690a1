#include "core/inspection/distinctive.h"
#include "core/inspection/layout_map.h"
#include "core/inspection/shapley.h"
#include "core/workflows/results/run_results.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/made_up.h"
#include "tests/support/trained.h"

#include <numeric>

using namespace mps;

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        lab_.train(rowsOf(sample_, 0, 1200), quickSettings(Preset::Recommended));
        lab_.train(rowsOf(sample_, 0, 1200), quickSettings(Preset::Paper));
    }

    void aStoredRunGivesBackItsOwnPredictions() {
        for (const int run : {1, 2}) {
            const ResultsPointer results = analyse(lab_.model(run), {});
            const RunRecord& record = results->model().run();
            const auto stored = results->model().stored().lists<ClassSet>("test_predictions");
            size_t differing = 0;
            for (size_t place = 0; place < stored.size(); ++place)
                differing += stored[place] == results->rows.predictions[record.split.test[place]].classes ? 0 : 1;
            QCOMPARE_LE(differing, 1U);
            double right = 0;
            size_t all = 0;
            for (const auto& [pair, rows] : results->confusions) {
                right += pair.first == pair.second ? static_cast<double>(rows.size()) : 0;
                all += rows.size();
            }
            QCOMPARE(all, stored.size());
            QCOMPARE(right / static_cast<double>(all), record.summary.scores.value_or(RunScores()).test.primary);
        }
    }

    void theFrozenModelAgreesWithTheNetworkOnTheGraph() {
        for (const Preset preset : {Preset::Recommended, Preset::Paper}) {
            const Lab lab;
            RunSettings settings = quickSettings(preset);
            settings.hops = 3;
            settings.pinned = preset == Preset::Paper ? "T, TE, TUT, TETE" : "T, TW, TD, TUT, TWTU, TDT, TETW";
            settings.lts.precision = Precision::Float32;
            settings.lts.featureWidth = 12;
            const std::vector<int> rows = lab.train(sample_, settings).split.test;
            const ModelPointer model = lab.model();
            const Scorer::Inputs inputs =
                Scorer::load(lab.workspace, 1, 1, {})->inputsOf(sample_->messages.select(rows), {});
            for (const int path : model->mix().paths) {
                const PathMix alone{{path}, {1}};
                CHECK_NEAR(
                    (model->scorer()->network().logits(alone, inputs.features) - model->network().logits(alone, rows))
                        .cwiseAbs()
                        .maxCoeff(),
                    0, 2e-3);
            }
        }
    }

    void theFrozenLinearModelAgreesWithItsDual() {
        const ModelPointer model = lab_.model();
        const LinearFeatures features(model->data()->dataset->messages, {});
        const RowSource rows = features.rows(true);
        Eigen::MatrixXf dense = Eigen::MatrixXf::Zero(rows.rowCount, rows.columnCount);
        const RowSource::Reader read = rows.makeReader();
        for (int row = 0; row < rows.rowCount; ++row)
            for (size_t entry = 0, count = read(row).columns.size(); entry < count; ++entry)
                dense(row, read(row).columns[entry]) = read(row).values[entry];
        const Eigen::MatrixXf kernel = (dense * dense.transpose()).array() + 1;
        const DenseMatrix expected = kernel * getSparseMatrix(model->stored(), "linear/dual");
        CHECK_NEAR((model->linearScores(rowRange(0, rows.rowCount)) - expected).cwiseAbs().maxCoeff(), 0, 3e-3);
    }

    void scoringNeedsNoneOfTheTrainingMessages() {
        const Lab bare;
        QVERIFY(QFile::copy(lab_.workspace, bare.workspace));
        Database(bare.workspace)
            .sql()
            .exec("DELETE FROM arrays WHERE owner != 'run/1/frozen' AND owner NOT GLOB 'run/1/[si]*'");
        const DatasetPointer fresh = rowsOf(sample_, 1200, 1600);
        QVERIFY(std::ranges::equal(
            scoreNewMessages(*Scorer::load(bare.workspace, 1, fresh->size(), {}), fresh, {}).predictions,
            scoreNewMessages(lab_.model(), fresh, {}).predictions, {}, &Prediction::confidence,
            &Prediction::confidence));
    }

    void aRunOnASampleOfTheMessagesScoresThemAll() {
        const Lab lab;
        RunSettings settings = quickSettings(Preset::Recommended);
        settings.graph.messagesAtMost = 800;
        const RunRecord run = lab.train(sample_, settings);
        QCOMPARE(run.schema.types[0].count, 800);
        CHECK_CONTAINS(QString::fromStdString(join(shown(run.notes), " ")), "a sample of 800 of the 1600");
        const ModelPointer model = lab.model();
        const PreparedData& data = *model->data();
        // The linear model has learnt from rows outside the graph, but from no row that is held out.
        const SparseMatrix dual = getSparseMatrix(model->stored(), "linear/dual");
        const Split whole = splitOfSource(data, settings);
        const auto taught = [&](int row) { return dual.row(row).nonZeros() > 0; };
        QVERIFY(std::ranges::none_of(whole.test, taught) && std::ranges::none_of(whole.validation, taught));
        QVERIFY(std::ranges::includes(whole.test, data.rowsInSource(run.split.test)));
        QCOMPARE_GT(std::ranges::count_if(whole.train, taught), 800);
        const ScoredRows scored = scoreOwnRows(model, {});
        QCOMPARE(scored.predictions.size(), 1600U);
        QCOMPARE_GT(
            std::ranges::count_if(
                whole.test, [&](int row) { return scored.predictions[row].classes == sample_->labels.ofNode[row]; }),
            0.6 * static_cast<double>(whole.test.size()));
    }

    void newMessagesAreScoredAndStrangersAreNotKnown() {
        const ModelPointer model = lab_.model();
        const ScoredRows scored = scoreNewMessages(model, rowsOf(sample_, 1200, 1600), {});
        QCOMPARE_GT(scored.scores.value_or(MeasuredScores()).primary,
                    model->run().summary.scores.value_or(RunScores()).test.primary - 0.1);
        const DatasetPointer relabelled =
            changed(rowsOf(sample_, 1200, 1600), [](Dataset& dataset) { std::ranges::reverse(dataset.labels.ofNode); });
        QVERIFY(std::ranges::equal(scored.predictions, scoreNewMessages(model, relabelled, {}).predictions, {},
                                   &Prediction::confidence, &Prediction::confidence));

        const auto stranger = std::make_shared<const Dataset>(
            Dataset{"new", {{"=1+1", std::nullopt, "nobody", "qqq zzz"}}, nullptr, {{}, {{}}}});
        exportPredictions(scoreNewMessages(model, stranger, {}), lab_.scratch.path("out.csv"));
        const QByteArray csv = contentOf(lab_.scratch.path("out.csv"));
        QVERIFY2(csv.startsWith("id,event,confidence,known\n'=1+1,") && csv.endsWith(",false\n"), csv.constData());
    }

    void timesFromAnotherPeriodAreLeftOut() {
        const ModelPointer model = lab_.model();
        const auto timesLeftOut = [&](const DatasetPointer& messages) {
            return std::ranges::count(scoreNewMessages(model, messages, {}).predictions, true,
                                      &Prediction::leavesOutTime);
        };
        QCOMPARE_LE(timesLeftOut(rowsOf(sample_, 300, 400)), 2);
        const DatasetPointer later = withRowsChanged(rowsOf(sample_, 300, 400), [](std::vector<Message>& rows) {
            for (Message& message : rows)
                message.time = message.time.value_or(0) + 1e8;
        });
        QCOMPARE(timesLeftOut(later), 100);
        QCOMPARE(scoreNewMessages(model, later, {}).notes.size(), 1U);
    }

    void aMessageIsScoredTheSameAloneAndAmongOthers() {
        // Most of the file is from another year, which once decided for all of it.
        const DatasetPointer file = withRowsChanged(rowsOf(sample_, 1200, 1600), [](std::vector<Message>& rows) {
            for (Message& message : rows | std::views::drop(4))
                message.time = message.time.value_or(0) + 1e8;
        });
        for (const int run : {1, 2}) {
            const ModelPointer model = lab_.model(run);
            const ScoredRows among = scoreNewMessages(model, file, {});
            for (int row = 0; row < 8; ++row) {
                const Prediction alone = scoreNewMessages(model, rowsOf(file, row, row + 1), {}).predictions.at(0);
                QCOMPARE(std::pair(alone.label, alone.isKnown),
                         std::pair(among.predictions[row].label, among.predictions[row].isKnown));
                CHECK_NEAR(alone.confidence, among.predictions[row].confidence, 1e-5);
            }
        }
    }

    void neitherAnAuthorNorATimeMakesStrangeTextKnown() {
        const DatasetPointer strange = withRowsChanged(rowsOf(sample_, 0, 100), [](std::vector<Message>& rows) {
            for (Message& message : rows)
                message.text = "whisk the eggs with sugar and fold in the flour";
        });
        QCOMPARE(
            std::ranges::count(scoreNewMessages(lab_.model(), strange, {}).predictions, true, &Prediction::isKnown), 0);
        QCOMPARE_GT(std::ranges::count(scoreNewMessages(lab_.model(), rowsOf(sample_, 1200, 1600), {}).predictions,
                                       true, &Prediction::isKnown),
                    340);
    }

    void confidenceIsCalibratedOnFiveLabelsAClass() {
        double meanError = 0;
        // The accuracy of 40 labelled rows is itself uncertain by 0.07, so a few draws would tell little.
        constexpr int draws = 20;
        for (int seed = 1; seed <= draws; ++seed) {
            const DatasetPointer few = changed(rowsOf(sample_, 50 * (seed - 1), 1200), [](Dataset& dataset) {
                std::map<ClassSet, int> seen;
                for (ClassSet& classes : dataset.labels.ofNode)
                    classes = ++seen[classes] <= 5 ? classes : ClassSet();
            });
            const Lab lab;
            RunSettings settings = quickSettings(Preset::Recommended);
            settings.lts.seed = seed;
            QVERIFY(lab.train(few, settings).summary.scores.value_or(RunScores()).test.isRough());
            const DatasetPointer further = rowsOf(sample_, 1200, 1600);
            Eigen::ArrayXd gaps = Eigen::ArrayXd::Zero(10);
            for (size_t row = 0; const Prediction& own : scoreNewMessages(lab.model(), further, {}).predictions)
                gaps[static_cast<int>(9.999 * own.confidence)] +=
                    own.confidence - (further->labels.ofNode[row++].front() == own.label ? 1 : 0);
            meanError += gaps.abs().sum() / 400 / draws;
        }
        QCOMPARE_LT(meanError, 0.10);
    }

    void aViralRepostChangesLittle() {
        const DatasetPointer plain = rowsOf(sample_, 0, 500);
        const DatasetPointer viral = changed(plain, [](Dataset& dataset) {
            std::vector<int> rows = rowRange(0, dataset.size());
            rows.resize(5000, 0);
            dataset.messages = dataset.messages.select(rows);
            dataset.labels.ofNode.resize(5000, ClassSet(dataset.labels.ofNode[0]));
        });
        const Lab lab;
        lab.train(plain, quickSettings(Preset::Recommended));
        const RunRecord run = lab.train(viral, quickSettings(Preset::Recommended));
        CHECK_NEAR(run.split.test.size(), 100, 5);
        CHECK_NEAR(storedRun(lab.workspace, 2).learntRows.size(), 355, 8);
        QVERIFY(lab.model(2)->scorer()->linear().readsTime());
        const auto scoreOf = [&](int id) {
            return scoreNewMessages(lab.model(id), rowsOf(sample_, 600, 1600), {})
                .scores.value_or(MeasuredScores())
                .primary;
        };
        CHECK_NEAR(scoreOf(2), scoreOf(1), 0.05);
    }

    void tiedRanksAreShownAsARange() {
        std::vector<RankedPath> ranking;
        for (const int rank : {1, 1, 1, 4, 5, 5})
            ranking.push_back({.tiedRank = rank});
        QCOMPARE((Cells{rankLabel(ranking, 1), rankLabel(ranking, 3), rankLabel(ranking, 4)}),
                 (Cells{"1–3", "4", "5–6"}));
    }

    void confidenceRecoversAPlantedCurve() {
        Random random(1);
        std::vector<double> supports;
        std::vector<bool> isRight;
        while (supports.size() < 20'000) {
            supports.push_back(3 + 2 * random.normal());
            isRight.push_back(random.chance(1 / (1 + std::exp(2 - supports.back()))));
        }
        const Confidence confidence = Confidence::fit(supports, isRight);
        CHECK_NEAR(confidence.of(2), 0.5, 0.02);
        CHECK_NEAR(confidence.of(4), 0.881, 0.02);
        CHECK_NEAR(confidence.leastKnown, 3 - 2 * 1.645, 0.1);
        const Confidence flawless = Confidence::fit({1, 2, 3, 4}, {true, true, true, true});
        QVERIFY(flawless.of(0) < flawless.of(4) && flawless.of(2.5) > 0.7);
    }

    void contributionsAddUpAndTheirCarriersAreNeighbours() {
        const ModelPointer model = lab_.model();
        const Explanation explanation = explain(*model, 5);
        QCOMPARE(explanation.likeliest.front().first, model->predict({5}, {}).front().label);
        double sum = -std::log(7); // The log-odds of one of eight classes, from no evidence.
        for (const Explanation::Contribution& own : explanation.contributions)
            sum += own.logOdds;
        CHECK_NEAR(1 / (1 + std::exp(-sum)), explanation.likeliest.front().second, 1e-3);
        QCOMPARE(shapleyValues(
                     3, [](const std::vector<bool>& isIn) { return (isIn[0] || isIn[1] ? 6 : 0) + (isIn[2] ? 6 : 0); }),
                 (std::vector<double>{3, 3, 6}));

        const SparseMatrix out = matrixOfLinks(3, 2, {{0, 0, 3}, {0, 1, 1}, {1, 0, 3}, {2, 1, 1}});
        const SparseMatrix back = out.transpose();
        QCOMPARE(likeliestEnds({&out, &back}, 0, 0, 5), (std::vector<std::pair<int, double>>{{1, 0.375}, {2, 0.125}}));
    }

    void aTermThatIsEverywhereIsNotDistinctive() {
        std::vector<Link> links;
        for (int row = 0; row < 100; ++row)
            links.insert(links.end(), {{row, 0, 1}, {row, row < 15 || row == 99 ? 1 : 2, 1}});
        const std::vector<Distinctive> found = distinctiveColumns(matrixOfLinks(100, 3, links), rowRange(0, 20), 5);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(std::pair(found[0].column, found[0].rows), std::pair(1, 15));
    }

    void theMapKeepsPlantedClumpsApart() {
        Random random(1);
        DenseMatrix rows = 0.2F * randomDense(600, 40, random);
        for (int row = 0; row < 600; ++row)
            rows(row, row % 12) += 3;
        const DenseMatrix places = layOutMap(rows, {});
        QVERIFY(places.minCoeff() >= 0 && places.maxCoeff() <= 1);
        int kin = 0;
        for (int row = 0; row < 600; ++row) {
            Eigen::VectorXf distances = (places.rowwise() - places.row(row)).rowwise().norm();
            distances[row] = 9;
            int nearest = 0;
            distances.minCoeff(&nearest);
            kin += nearest % 12 == row % 12 ? 1 : 0;
        }
        QCOMPARE_GE(kin, 590);
    }

private:
    Lab lab_;
    DatasetPointer sample_ = changed(sampleDataset(1600), [](Dataset& dataset) {
        // The sample is in order of time, and the rows that are held back must not be its last.
        std::vector<int> rows = rowRange(0, dataset.size());
        Random(1).shuffle(rows);
        dataset = dataset.select(rows);
    });
};

MPS_TEST_MAIN(ResultsTest)
#include "core/io/table.h"
#include "results_test.moc"
