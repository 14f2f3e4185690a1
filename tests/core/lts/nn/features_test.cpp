#include "core/lts/nn/feature_cache.h"
#include "core/lts/nn/type_features.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/tensors.h"

using namespace mps;

namespace {

/// What the path gives its encoder in these rows, seen through an encoder that changes nothing.
Tensor featuresOf(TestNetwork& network, const MetaPath& path, const Rows& rows) {
    const std::vector<MetaPath>& candidates = network.context.task.candidates;
    const auto number = static_cast<int>(std::ranges::find(candidates, path) - candidates.begin());
    const int64_t width = network.context.layout().width(path);
    network.parameters.values["encoder/" + std::to_string(number)] =
        at::eye(width, network.context.task.settings.hiddenWidth);
    return PathEncoder::make(network.context)->encodeEach({number}, rows).front().narrow(1, 0, width);
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pathFeaturesMatchADenseProduct() {
        for (uint64_t seed = 0; seed < 4; ++seed) {
            const Graph graph = randomGraph(seed);
            RunSettings settings = quickSettings(Preset::Paper);
            settings.hops = 4;
            settings.lts.hiddenWidth = 300;
            const TrainingTask task = taskOn(graph, randomLabels(40, 3, seed), settings);
            TestNetwork network(task);
            // Few rows take the first hop first, and many take it last.
            const Rows rows(seed % 2 == 0 ? std::vector{7, 0, 39, 7} : task.split.train, at::kCPU);
            for (const MetaPath& path : task.candidates) {
                const int type = endType(graph.schema(), path);
                const Tensor actual = featuresOf(network, path, rows);
                const Tensor own = type == 2 ? network.parameters.values.at("table/2") : denseFeatures(graph, type);
                CHECK_NEAR(errorBetween(actual, densePathMatrix(graph, path).mm(own).index_select(0, rows.onDevice)), 0,
                           1e-5);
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
        std::vector<int> all(40);
        std::iota(all.begin(), all.end(), 0);
        CHECK_NEAR(errorBetween(featuresOf(network, path, Rows(all, at::kCPU)), expected), 0, 1e-4);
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

    void theCacheStaysWithinItsBudget() {
        const auto computedFor = [](const std::vector<std::vector<int>>& rounds) {
            FeatureCache cache(100);
            int computed = 0;
            for (const std::vector<int>& paths : rounds) {
                cache.beginRound();
                for (const int path : paths) {
                    const Tensor value = cache.get(path, [&] {
                        ++computed;
                        return at::full({10}, path, at::kFloat);
                    });
                    if (value[0].item<int>() != path || cache.bytes() > 100)
                        return -1;
                }
            }
            return computed;
        };
        QCOMPARE(computedFor({{0}, {1}, {0}, {2}, {0}, {1}}), 4);    // The oldest goes.
        QCOMPARE(computedFor({{0, 1, 2}, {0, 1, 2}, {0, 1, 2}}), 5); // Two of three stay.
    }
};

MPS_TEST_MAIN(FeaturesTest)
#include "features_test.moc"
