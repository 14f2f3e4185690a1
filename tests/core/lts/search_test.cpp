#include "core/lts/search/path_tree.h"
#include "core/lts/search/probe.h"
#include "core/lts/search/stack.h"
#include "tests/support/checks.h"
#include "tests/support/deep_graphs.h"

#include <Eigen/Cholesky>

using namespace mps;

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theProbePredictsEachRowAsARidgeFittedWithoutIt() {
        const Graph graph = randomGraph(1, 60);
        const TrainingTask task = taskOn(graph, randomLabels(60, 3, 1), quickSettings(Preset::Recommended));
        Probe probe(task, {});
        Eigen::MatrixXd all = std::get<DenseMatrix>(graph.features(0)).cast<double>();
        all.rowwise() -= all.colwise().mean().eval();
        all.array().rowwise() /= all.colwise().norm().array().eval();
        Eigen::MatrixXd features = all(probe.rows(), Eigen::placeholders::all);
        features.rowwise() -= features.colwise().mean().eval();
        features.rowwise().normalize();
        features.rowwise() -= features.colwise().mean().eval();

        const DenseMatrix predicted = probe.read(MetaPath()).predictions;
        for (int row = 0; row < features.rows(); ++row) {
            Eigen::MatrixXd others = features;
            others.row(row).setZero();
            Eigen::MatrixXd gram = others.transpose() * others;
            gram.diagonal().array() += 4;
            const Eigen::MatrixXd weights = gram.ldlt().solve(others.transpose() * probe.targets().cast<double>());
            CHECK_NEAR((features.row(row) * weights - predicted.row(row).cast<double>()).norm(), 0, 1e-4);
        }
    }

    void noPathRemovesLossFromRandomLabels() {
        const Graph graph = randomGraph(2, 4000);
        const TrainingTask task = taskOn(graph, randomLabels(4000, 4, 2), quickSettings(Preset::Recommended));
        Probe probe(task, {});
        for (const MetaPath& path : enumeratePaths(graph.schema(), 2)) {
            const DenseMatrix predictions = probe.read(path).predictions;
            QCOMPARE_LT(Stack(probe.targets(), {&predictions}, {0}).lossRemovedBy({0}), 0.005);
        }
    }

    void aCopyAddsNothingAndAWeakerComplementDoes() {
        const DenseMatrix targets = Eigen::RowVector2f(2, 1).replicate(100, 1);
        const DenseMatrix first = Eigen::RowVector2f(1, 0).replicate(100, 1);
        const DenseMatrix second = Eigen::RowVector2f(0, 3).replicate(100, 1);
        const DenseMatrix contrary = -targets;
        const Stack stack(targets, {&first, &first, &second, &contrary}, {3, 2, 1, 1});
        CHECK_NEAR(stack.gainOf(0, {}), 0.8, 1e-3);
        CHECK_NEAR(stack.gainOf(0, {1}), 0, 1e-3);
        CHECK_NEAR(stack.gainOf(2, {1}), 0.2, 1e-3);
        QCOMPARE(stack.gainOf(3, {}), 0);
        std::vector<int> chosen;
        std::vector pool{0, 1, 2, 3};
        stack.chooseGreedily(chosen, pool, 4);
        QCOMPARE(chosen, (std::vector{1, 2}));
    }

    void uniformDrawsGiveEveryPathTheSameChance() {
        const Graph graph = randomGraph(1);
        const PathTree tree(graph.schema());
        const std::vector<MetaPath> paths = enumeratePaths(graph.schema(), 2);
        Random random(1);
        std::map<MetaPath, int> counts;
        for (size_t draw = 0; draw < 1000 * paths.size(); ++draw)
            ++counts[tree.uniformPath(2, random)];
        QCOMPARE(counts.size(), paths.size());
        for (const MetaPath& path : paths)
            CHECK_NEAR(counts[path], 1000, 130);
    }

    void evidenceLeadsToExtensionsUntilItIsForgotten() {
        const DeepGraph deep(1);
        PathTree tree(deep.schema());
        const MetaPath hint{deep.planted[0][0]};
        for (int candidate = 0; const MetaPath& path : enumeratePaths(deep.schema(), 1))
            tree.nodes[{path}] = {.candidate = candidate++, .weight = 1, .gain = path == hint ? 0.09 : 0};
        const auto best = [&] { return std::ranges::max(tree.untriedPaths(5), {}, &PathTree::Prospect::promise); };
        QVERIFY(best().branches[0].size() == 2 && best().branches[0][0] == hint[0]);
        const double promise = best().promise;
        tree.fade(0.5);
        CHECK_NEAR(best().promise, promise / 2, 0.01);
        QCOMPARE(tree.remembered().size(), tree.nodes.size());
        tree.fade(0);
        QVERIFY(tree.remembered().empty() && best().promise < 0.03);
    }
};

MPS_TEST_MAIN(SearchTest)
#include "search_test.moc"
