#include "core/evaluation/decision.h"
#include "core/evaluation/metrics.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <numeric>

using namespace mps;

namespace {

std::vector<int> upTo(int count) {
    std::vector<int> nodes(count);
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
}

/// Labels that are drawn from the softmax of `logits`, for which those logits are therefore calibrated.
Labels drawnFrom(const DenseMatrix& logits, Random& random) {
    Labels labels{std::vector<std::string>(logits.cols()), {}, {}};
    for (const auto row : logits.rowwise()) {
        const Eigen::RowVectorXf perturbed = row.unaryExpr(
            [&](float logit) { return logit - static_cast<float>(std::log(-std::log(random.uniform()))); });
        perturbed.maxCoeff(&labels.ofNode.emplace_back(1).front());
    }
    return labels;
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void f1MatchesAHandWorkedCase() {
        // F1 by class: a 4/6, b 2/4, c 0, d (only predicted) 0; e never occurs, and does not count.
        const Labels labels{{"a", "b", "c", "d", "e"}, {{0}, {0}, {0}, {1}, {1}, {2}}, {}};
        const Scores scores = scoreF1(labels, upTo(6), {{0}, {0}, {1}, {1}, {0}, {3}});
        QCOMPARE(scores.primary, 0.5);
        QCOMPARE(scores.secondary, (4.0 / 6 + 0.5) / 4);
    }

    void multiLabelF1CountsEachLabel() {
        const Labels labels{{"a", "b", "c"}, {{0, 1}, {1}, {2}}, {}};
        const std::vector<ClassSet> predicted{{0}, {1, 2}, {2}};
        const Scores scores = scoreF1(labels, upTo(3), predicted);
        QCOMPARE(scores.primary, 0.75);
        QCOMPARE(scores.secondary, (1 + 2.0 / 3 + 2.0 / 3) / 3);
    }

    void wilsonIntervalsMatchKnownValues() {
        CHECK_NEAR(wilsonInterval(0.5, 100).low, 0.4038, 1e-4);
        CHECK_NEAR(wilsonInterval(0.5, 100).high, 0.5962, 1e-4);
        CHECK_NEAR(wilsonInterval(1, 10).low, 0.7225, 1e-4);
    }

    void onlyDisagreementsCountTowardsATie() {
        RowScores a(100, 100);
        RowScores b = a;
        QCOMPARE(leastSignificantDifference(a, b), 0);
        std::fill_n(a.begin(), 4, 0);
        std::fill_n(b.rbegin(), 5, 0);
        CHECK_NEAR(leastSignificantDifference(a, b), 1.96 * 3 / 100, 1e-5);
    }

    void everyRowGetsAClass() {
        const DenseMatrix scores{{-3, -1, -2}, {1, -1, 2}};
        QCOMPARE(decide(scores, std::nullopt), (std::vector<ClassSet>{{1}, {2}}));
        QCOMPARE(decide(scores, 0), (std::vector<ClassSet>{{1}, {0, 2}}));
        CHECK_NEAR(thresholdForF1(0.5), std::log(1.0 / 3), 1e-6);
    }

    void logLossMatchesAHandWorkedCase() {
        const DenseMatrix logits{{std::log(3.0F), 0}, {0, 0}};
        CHECK_NEAR(logLoss(logits, {{"a", "b"}, {{0}, {1}}, {}}, upTo(2)), -(std::log(0.75) + std::log(0.5)) / 2, 1e-6);
    }

    void aBlendFindsPlantedWeights() {
        Random random(1);
        const DenseMatrix paths = randomDense(6000, 5, random);
        const DenseMatrix linear = randomDense(6000, 5, random);
        const Blend blend = Blend::fit(paths, linear, drawnFrom(3 * paths + linear, random), upTo(6000));
        CHECK_NEAR(blend.pathScale, 3, 0.2);
        CHECK_NEAR(blend.linearScale, 1, 0.1);
        CHECK_NEAR(blend.linearShare, 0.25, 0.02);
        CHECK_NEAR(Blend::fit(paths, linear, drawnFrom(2 * paths, random), upTo(6000)).linearShare, 0, 0.03);
        CHECK_NEAR(Blend::fit(paths, {}, drawnFrom(0.5 * paths, random), upTo(6000)).pathScale, 0.5, 0.05);
    }

    void intervalsCoverTheTruthNineteenTimesInTwenty() {
        Random random(4);
        Labels labels{{"a", "b", "c", "d", "e"}};
        std::vector<ClassSet> all;
        for (int row = 0; row < 100'000; ++row) {
            const int label = std::min(random.below(5), random.below(5));
            labels.ofNode.push_back({label});
            all.push_back({random.chance(0.9 - 0.12 * label) ? label : random.below(5)});
        }
        const Scores truth = scoreF1(labels, upTo(100'000), all);
        const double truthOfClass = scoreClasses(labels, upTo(100'000), all)[1].f1().value_or(0);
        for (const int size : {20, 200}) {
            Eigen::Array3d covered = Eigen::Array3d::Zero();
            for (int first = 0; first < 500 * size; first += size) {
                std::vector<int> rows(size);
                std::iota(rows.begin(), rows.end(), first);
                const std::vector predicted(all.begin() + first, all.begin() + first + size);
                const MeasuredScores scores = measureF1(labels, rows, predicted, {});
                const auto holds = [](const Interval& range, double value) {
                    return range.low <= value && value <= range.high ? 1.0 : 0.0;
                };
                covered += Eigen::Array3d(holds(scores.primaryInterval, truth.primary),
                                          holds(scores.secondaryInterval, truth.secondary),
                                          holds(scoreClasses(labels, rows, predicted)[1].f1Interval(), truthOfClass)) /
                           500;
            }
            QCOMPARE_GT(covered.minCoeff(), 0.93);
            QCOMPARE_LT(covered[0], 0.98);
        }
        const std::vector right(labels.ofNode.begin(), labels.ofNode.begin() + 20);
        QCOMPARE(measureF1(labels, upTo(20), right, std::vector(20, 0)).primaryInterval, wilsonInterval(1, 1));
    }

    void twoPerfectModelsShareAlike() {
        const DenseMatrix scores{{1, 0}, {0, 1}, {1, 0}};
        const Blend blend = Blend::fit(scores, 7 * scores, {{"a", "b"}, {{0}, {1}, {0}}, {}}, upTo(3));
        CHECK_NEAR(blend.linearShare, 0.5, 0.01);
        QVERIFY(std::isfinite(blend.pathScale) && blend.pathScale > 0);
    }
};

MPS_TEST_MAIN(MetricsTest)
#include "metrics_test.moc"
