#include "core/evaluation/linear_svm.h"
#include "core/evaluation/simple_baselines.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <numeric>

using namespace mps;

namespace {

/// The same objective, minimised by plain gradient descent on dense weights.
Eigen::MatrixXd primalScores(const SparseMatrix& features, const Labels& labels, int trainingRows) {
    Eigen::MatrixXd x(features.rows(), features.cols() + 1);
    x << DenseMatrix(features).cast<double>(), Eigen::VectorXd::Ones(features.rows());
    Eigen::MatrixXd signs = Eigen::MatrixXd::Constant(trainingRows, std::ssize(labels.classes), -1);
    for (int row = 0; row < trainingRows; ++row)
        signs(row, labels.ofNode[row]).setOnes();
    const Eigen::MatrixXd training = x.topRows(trainingRows);
    Eigen::MatrixXd weights = Eigen::MatrixXd::Zero(x.cols(), signs.cols());
    for (int step = 0; step < 3000; ++step) {
        const Eigen::MatrixXd pull = (1 - signs.array() * (training * weights).array()).max(0) * signs.array();
        weights -= (weights - 2 * training.transpose() * pull) / (1 + 2 * training.squaredNorm());
    }
    return x * weights;
}

} // namespace

class BaselinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSvmReachesTheOptimumOfItsObjective() {
        Random random(1);
        SparseMatrix features = randomSparse(90, 40, 0.15, random);
        makeRowsUnitLength(features);
        Labels labels = randomLabels(90, 19, 1); // More classes than one block holds.
        labels.ofNode[3] = {2, 17};
        std::vector<int> all(90);
        std::iota(all.begin(), all.end(), 0);
        const LinearSvm svm = fitLinearSvm(RowSource::of(features), labels, {all.begin(), all.begin() + 60}, all, {});
        CHECK_NEAR((svm.scores.cast<double>() - primalScores(features, labels, 60)).cwiseAbs().maxCoeff(), 0, 0.08);
        CHECK_NEAR((linearScores(RowSource::of(features), weightsOfDual(RowSource::of(features), svm.dual, 0, {})) -
                    svm.scores)
                       .cwiseAbs()
                       .maxCoeff(),
                   0, 1e-4);
    }

    void theSvmCanBeStopped() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, fitLinearSvm(RowSource::of(SparseMatrix(4, 2)), randomLabels(4, 40, 1),
                                                         {0, 1}, {2}, {{}, stop.get_token()}));
    }

    void timeAloneCopiesTheNearestTrainingRow() {
        const Labels labels{{"a", "b"}, {{0}, {1}, {1}, {}, {}, {}, {}}, {}};
        const Times times{10, 20, 30, 14, 16, -5, std::nullopt};
        QCOMPARE(predictByTime(labels, times, {0, 1, 2}, {3, 4, 5, 6}), (std::vector<ClassSet>{{0}, {1}, {0}, {1}}));
    }

    void theMajorityOfAMultiLabelTaskMayBeSeveralClasses() {
        QCOMPARE(majorityClasses({{"a", "b", "c"}, {{0, 2}, {0, 2}, {1, 2}}, {}}, {0, 1, 2}), (ClassSet{0, 2}));
    }
};

MPS_TEST_MAIN(BaselinesTest)
#include "baselines_test.moc"
