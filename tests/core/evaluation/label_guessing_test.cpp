#include "core/base/random.h"
#include "core/evaluation/label_guessing.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

using namespace mps;

class LabelGuessingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksMatchPowersOfADenseStep() {
        Random random(1);
        const SparseMatrix first = randomSparse(12, 5, 0.2, random);
        const SparseMatrix second = randomSparse(12, 7, 0.2, random);
        Graph graph;
        for (const auto& [name, count] : {std::pair("I", 12), {"A", 5}, {"B", 7}})
            graph.addType({name, name}, std::vector<std::string>(count));
        graph.addBothDirections(0, 1, first);
        graph.addBothDirections(0, 2, second);
        DenseMatrix step = DenseMatrix::Zero(24, 24);
        step.block(0, 12, 12, 5) = rowNormalised(first);
        step.block(0, 17, 12, 7) = rowNormalised(second);
        step.block(12, 0, 5, 12) = rowNormalised(first.transpose());
        step.block(17, 0, 7, 12) = rowNormalised(second.transpose());
        step = rowNormalised(step.sparseView());
        DenseMatrix power = DenseMatrix::Identity(24, 24);
        DenseMatrix sum = DenseMatrix::Zero(24, 24);
        for (int steps = 0; steps < 24; ++steps)
            sum += power = power * step;
        sum.diagonal().setZero();
        const DenseMatrix walked = walkLikeness(graph, {4, 9, 0, 7}, 2, [](int) { return false; }, {});
        CHECK_NEAR((walked - sum(std::vector{4, 9, 0, 7}, std::vector{4, 9})).norm(), 0, 1e-4);
        QCOMPARE(walkLikeness(graph, {4, 9}, 2, [](int) { return true; }, {}).norm(), 0);
    }

    /// With features that say nothing, a row goes to the class that has most of its votes, whatever their scale.
    void propagationTreatsEveryClassAlike() {
        constexpr int classes = 4;
        constexpr int labelled = 40;
        Likeness likeness{.byFeatures = DenseMatrix::Zero(400, labelled), .byLinks = DenseMatrix(400, labelled)};
        std::vector<ClassSet> known;
        for (int column = 0; column < labelled; ++column) {
            known.push_back({column % classes});
            for (int row = 0; row < 400; ++row)
                likeness.byLinks(row, column) =
                    (row % classes == column % classes ? 1.3F : 1) * static_cast<float>(1 + column % classes);
        }
        const std::vector<ClassSet> guessed =
            guessedClasses(guessScores(likeness, rowRange(0, labelled), known, classes), 1);
        for (int row = labelled; row < 400; ++row)
            QCOMPARE(guessed[row], ClassSet{row % classes});
    }

    void theSurestAreTakenWithinEachClass() {
        const DenseMatrix scores{{9, 0}, {8, 0}, {0, 1}, {7, 0}, {0, 2}, {6, 0}};
        QCOMPARE(surestRows(scores, 0.5), (std::vector{0, 1, 4}));
    }

    void furtherClassesGoToTheHighestScores() {
        const DenseMatrix scores{{5, 4, 0}, {1, 0, 2}, {0, 6, 3}, {1, -1, -2}};
        QCOMPARE(guessedClasses(scores, 1.5), (std::vector<ClassSet>{{0, 1}, {2}, {1, 2}, {0}}));
    }
};

MPS_TEST_MAIN(LabelGuessingTest)
#include "label_guessing_test.moc"
