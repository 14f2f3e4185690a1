#include "core/lts/nn/label_features.h"
#include "core/lts/nn/type_features.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/tensors.h"

using namespace mps;

class FeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pathFeaturesMatchADenseProduct() {
        for (uint64_t seed = 0; seed < 4; ++seed) {
            const Graph graph = randomGraph(seed);
            const TrainingTask task = taskOn(graph, randomLabels(40, 3, seed), quickSettings(Preset::Paper));
            TestNetwork network(task);
            const std::unique_ptr<InputSource> inputs = publishedInputs(network.context);
            const Rows rows(std::vector{7, 0, 39, 7}, at::kCPU);
            for (const MetaPath& path : enumeratePaths(graph.schema(), 4)) {
                const Tensor reach = densePathMatrix(graph, path);
                if (inputs->tableOf(path).empty()) {
                    CHECK_NEAR(errorBetween(inputs->fixedFeatures(path),
                                            reach.mm(denseFeatures(graph, endType(graph.schema(), path)))),
                               0, 1e-5);
                } else {
                    const Tensor actual = inputs->learntFeatures(path, rows);
                    CHECK_NEAR(errorBetween(actual, reach.mm(network.parameters.values.at(inputs->tableOf(path)))
                                                        .index_select(0, rows.onDevice)),
                               0, 1e-5);
                }
            }
        }
    }

    void standardisedFeaturesAreCentredUnitRowsAndZeroWithoutNeighbours() {
        const Graph graph = randomGraph(1);
        RunSettings settings = quickSettings(Preset::Recommended);
        settings.lts.propagatesLabels = false;
        const TrainingTask task = taskOn(graph, randomLabels(40, 3, 1), settings);
        TestNetwork network(task);
        const MetaPath path = pathNamed(graph.schema(), "IBI");
        const Tensor own = denseFeatures(graph, 0);
        const Tensor reach = densePathMatrix(graph, path);
        const Tensor isReached = reach.sum(1, true) > 0;
        QVERIFY(!isReached.all().item<bool>());
        const Tensor reached = reach.mm((own - own.mean(0)) / own.std(0, false));
        const Tensor expected = unitRows((reached - reached.sum(0) / isReached.sum()) * isReached);
        CHECK_NEAR(errorBetween(standardisedInputs(network.context)->fixedFeatures(path), expected), 0, 1e-4);
    }

    void compressionKeepsAllOfFeaturesOfLowRank() {
        Random random(1);
        Graph graph = randomGraph(1);
        graph.setFeatures(0, randomDense(40, 3, random) * randomDense(3, 50, random));
        RunSettings settings = quickSettings(Preset::Recommended);
        settings.lts.featureWidth = 4;
        const TrainingTask task = taskOn(graph, randomLabels(40, 3, 1), settings);
        const TestNetwork network(task);
        const Tensor compressed = standardisedFeatures(network.context, 0);
        const Tensor own = denseFeatures(graph, 0);
        const Tensor standard = (own - own.mean(0)) / own.std(0, false);
        QCOMPARE(compressed.size(1), 4);
        CHECK_NEAR(errorBetween(compressed.mm(compressed.t()), standard.mm(standard.t())), 0, 1e-3);
    }

    void aRowNeverSeesItsOwnLabelOrThatOfItsCopy() {
        const Graph graph = randomGraph(3);
        TrainingTask task = taskOn(graph, randomLabels(40, 3, 1), quickSettings(Preset::Recommended));
        for (int node = 0; node < 40; ++node)
            task.copyGroups.push_back(node / 2);
        const MetaPath path = pathNamed(graph.schema(), "ITIBI");
        const auto directions = [&] { return unitRows(LabelFeatures(TestNetwork(task).context).of(path)); };
        const Tensor before = directions();
        double changeElsewhere = 0;
        for (const int node : task.split.train) {
            const ClassSet own = task.labels.ofNode[node];
            task.labels.ofNode[node] = {(own.front() + 1) % 3};
            const Tensor change = (directions() - before).abs().sum(1);
            task.labels.ofNode[node] = own;
            CHECK_NEAR(change[node].item<double>(), 0, 1e-4);
            if (std::ranges::binary_search(task.split.train, node ^ 1))
                CHECK_NEAR(change[node ^ 1].item<double>(), 0, 1e-4);
            changeElsewhere += change.sum().item<double>();
        }
        QCOMPARE_GT(changeElsewhere, 10);
    }

    void theCacheStaysWithinItsBudgetAndDropsTheOldest() {
        FeatureCache cache(100);
        int computed = 0;
        for (const int path : {0, 1, 0, 2, 0, 1}) {
            const Tensor value = cache.get(path, [&] {
                ++computed;
                return at::full({10}, path, at::kFloat);
            });
            QCOMPARE(value[0].item<int>(), path);
            QCOMPARE_LE(cache.bytes(), 100U);
        }
        QCOMPARE(computed, 4);
    }
};

MPS_TEST_MAIN(FeaturesTest)
#include "features_test.moc"
