#include "core/lts/importance.h"
#include "core/lts/path_dropout.h"
#include "core/lts/path_selection.h"
#include "core/lts/sampler.h"
#include "core/lts/scoreboard.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

using namespace mps;

namespace {

using Values = std::vector<double>;

double distance(const Values& a, const Values& b) {
    return (Eigen::VectorXd::Map(a.data(), std::ssize(a)) - Eigen::VectorXd::Map(b.data(), std::ssize(b))).norm();
}

Trial trialWith(int right) {
    RowScores rows(100);
    std::fill_n(rows.begin(), right, 100);
    return {right / 100.0, rows};
}

} // namespace

class EquationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equation4WeighsThePathsInUseBySoftmax() {
        CHECK_NEAR(distance(mixByImportance({2, 0}, {0.1, 5, 0.1 + std::log(3)}).weights, {0.75, 0.25}), 0, 1e-12);
    }

    void equation8DecaysEpsilon() {
        const EpsilonSchedule schedule = EpsilonSchedule::of({});
        QCOMPARE(schedule.at(0), 0.5);
        QCOMPARE(schedule.at(2), 0.49005);
        QCOMPARE(EpsilonSchedule::of({.sampler = Sampler::Greedy}).at(100), 0.5);
        QCOMPARE((EpsilonSchedule{0.8, 0.5, 10}.at(12)), 0.2);
    }

    void equations12And13AddAccuracyToTheSampledPathsOnly() {
        CHECK_NEAR(distance(addAccuracy({0.5, 0.3, 0.2}, 0.5, {2, 0}, {0.9, 0.6}), {0.85, 0.15, 1.0}), 0, 1e-12);
    }

    void equations14And15Normalise() {
        CHECK_NEAR(distance(normalise({3, 4}, Normalisation::L1), {3.0 / 7, 4.0 / 7}), 0, 1e-12);
        CHECK_NEAR(distance(normalise({3, 4}, Normalisation::L2), {0.6, 0.8}), 0, 1e-12);
        CHECK_NEAR(distance(normalise({1000, 1000 + std::log(4)}, Normalisation::Softmax), {0.2, 0.8}), 0, 1e-12);
        CHECK_NEAR(distance(normalise({0, 0}, Normalisation::L1), {0.5, 0.5}), 0, 1e-12);
    }

    void thePublishedRuleOverTwoEpochs() {
        Scoreboard board(2, {});
        board.update({0}, {trialWith(50)}, 0.5); // (0.25 + 0.5, 0.25)
        CHECK_NEAR(distance(board.importance(), {0.75, 0.25}), 0, 1e-12);
        board.update({1}, {trialWith(80)}, 0.2); // (0.15, 0.05 + 0.8)
        CHECK_NEAR(distance(board.importance(), {0.15, 0.85}), 0, 1e-12);
    }

    void theRunningAverageMovesOnlyWhenAPathIsTried() {
        Scoreboard board(3, {.importanceRule = ImportanceRule::RunningAverage});
        board.update({0, 1}, {trialWith(20), trialWith(40)}, 0.5);
        board.update({0}, {trialWith(80)}, 0.5); // (0.5 · 0.2 + 0.8) / 1.5 = 0.6
        CHECK_NEAR(distance(board.importance(), {0.6, 0.4, 0}), 0, 1e-12);
        CHECK_NEAR(distance(board.drawWeights(), {0.3, 0.2, 0.5}), 0, 1e-12);
    }

    void pathsAreTiedUntilTheRowsTellThemApart() {
        Scoreboard board(3, {.importanceRule = ImportanceRule::RunningAverage});
        board.update({0, 1, 2}, {trialWith(90), trialWith(87), trialWith(86)}, 0.5);
        QVERIFY(board.areTied(0, 1));  // 3 < 1.96·√3
        QVERIFY(!board.areTied(0, 2)); // 4 > 1.96·√4
    }

    void greedySelectionSkipsAGoodPathThatAddsNothing() {
        const Graph graph = randomGraph(1);
        TrainingTask task{graph, std::vector<MetaPath>(4)};

        // Paths 0 and 1 say the same, 2 says something else, and 3 is noise.
        const auto lossOf = [](const std::vector<int>& paths) {
            const auto has = [&](int path) { return std::ranges::count(paths, path) > 0; };
            return 1 - (has(0) || has(1) ? 0.5 : 0) - (has(2) ? 0.2 : 0) + 0.1 * static_cast<double>(paths.size());
        };
        const auto lossesOf = [&](const std::vector<std::vector<int>>& sets) {
            Values losses;
            std::ranges::transform(sets, std::back_inserter(losses), lossOf);
            return losses;
        };
        const Values importance{0.4, 0.39, 0.2, 0.01};
        QCOMPARE(selectGreedily(task, importance, lossesOf), (std::vector{0, 2}));
        task.pinned = {3};
        task.candidates = {{0}, {1}, {2}, {3}};
        task.timeRelations = {0};
        task.excludesTime = true;
        QCOMPARE(selectGreedily(task, importance, lossesOf), (std::vector{3, 1, 2}));
    }

    void pathDropoutHidesAtItsRatesAndNeverEverything() {
        const Graph graph = randomGraph(1);
        const TrainingTask task{.graph = graph,
                                .candidates = {{}, {}, {}, {}, {}, {}, {}, {0}},
                                .settings = {.pathDropout = 0.3, .timeDropout = 0.5},
                                .timeRelations = {0}};
        constexpr int rows = 20'000;
        Random random(1);
        const std::vector<float> scales = drawPathScales(task, {7, 1, 2, 3, 4, 5}, rows, 0, random);
        const auto byPath = DenseMatrix::Map(scales.data(), 6, rows);
        CHECK_NEAR((byPath.row(0).array() > 0).count(), 0.35 * rows, 300);
        CHECK_NEAR((byPath.row(1).array() > 0).count(), 0.7 * rows, 300);
        CHECK_NEAR((byPath.colwise().sum().array() - 6).abs().maxCoeff(), 0, 1e-5);
        QCOMPARE(std::ranges::count(drawPathScales(task, {1, 2, 3}, 50, 1, random), 0.0F), 100);
    }
};

MPS_TEST_MAIN(EquationsTest)
#include "equations_test.moc"
