#include "tests/bench/engine/check.h"

#include "core/base/text.h"
#include "core/graph/graph.h"
#include "core/lts/schedule.h"
#include "core/lts/trainer.h"

#include <algorithm>
#include <iostream>

namespace mps {
namespace {

constexpr int itemCount = 1500;
constexpr int classCount = 4;

/// Items whose class shows a little in their own features, in their owners' and in their tags. Some tags are hubs.
Graph madeUpGraph() {
    Random random(1);
    const auto features = [&](int rows) {
        DenseMatrix values(rows, 12);
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < values.cols(); ++column)
                values(row, column) = static_cast<float>(random.normal() + (column == row % classCount ? 1.5 : 0));
        return values;
    };
    const auto links = [&](int neighbours, int most) {
        std::vector<Link> found;
        for (int item = 0; item < itemCount; ++item) {
            for (int left = random.below(most + 1); left > 0; --left) {
                const int kin = static_cast<int>(neighbours * std::pow(random.uniform(), 4)) / classCount * classCount;
                found.emplace_back(item, kin + (random.chance(0.7) ? item % classCount : random.below(classCount)), 1);
            }
        }
        return matrixOfLinks(itemCount, neighbours, found);
    };
    Graph graph;
    graph.addType({"item", "I"}, std::vector<std::string>(itemCount), features(itemCount));
    graph.addType({"owner", "O"}, std::vector<std::string>(2000), features(2000));
    graph.addType({"tag", "T"}, std::vector<std::string>(120));
    graph.addBothDirections(0, 1, links(2000, 2));
    graph.addBothDirections(0, 2, links(120, 4));
    return graph;
}

TrainingTask taskOn(const Graph& graph, LtsSettings settings, bool isMultiLabel) {
    Labels labels{std::vector<std::string>(classCount)};
    for (int item = 0; item < itemCount; ++item)
        labels.ofNode.push_back(isMultiLabel ? ClassSet{item % 2, 2 + item / 2 % 2} : ClassSet{item % classCount});
    const Split split = makeSplit(labels, {}, {SplitMethod::Random, 0.2, 0.3}, 1);
    settings.epochs = 8;
    settings.sampledPaths = 4;
    settings.batchSize = 256;
    settings.hiddenWidth = 48;
    settings.tableWidth = 16;
    settings.learningRate = 0.003;
    return {graph, enumeratePaths(graph.schema(), 3), labels, split,
            sizedFor(settings, split.train.size(), classCount)};
}

struct Outcome {
    TrainedModel model;
    std::vector<EpochRecord> history;
    std::vector<int> waits; ///< In each epoch.
};

Outcome run(TrainingTask task, const ComputeDevice& device, int (*waits)() = nullptr) {
    task.device = device;
    Outcome outcome;
    TrainingControl control;
    int before = 0;
    const auto onEpoch = [&](const EpochRecord& record) {
        outcome.history.emplace_back(record).seconds = 0;
        const int now = waits ? waits() : 0;
        outcome.waits.push_back(now - std::exchange(before, now));
    };
    outcome.model = train(task, control, {onEpoch}, {}).model.value_or(TrainedModel());
    return outcome;
}

double shareThatDiffers(const std::vector<ClassSet>& a, const std::vector<ClassSet>& b) {
    double count = 0;
    for (size_t row = 0; row < a.size(); ++row)
        count += a[row] != b.at(row) ? 1 : 0;
    return count / static_cast<double>(a.size());
}

class Checker {
public:
    Checker(ComputeDevice device, int (*waits)()) : exact_(std::move(device)), waits_(waits) {
        exact_.usesBFloat16 = false;
    }

    /// Dropout masks differ between devices, so without them the same numbers must come out.
    void compareExactly(const std::string& name, TrainingTask task) {
        task.settings.dropout = task.settings.featureDropout = 0;
        const Outcome cpu = run(task, {});
        const Outcome other = run(task, exact_, waits_);
        const auto greatestGap = [&](const auto& valueOf) {
            double gap = 0;
            for (size_t epoch = 0; epoch < 3; ++epoch)
                gap = std::max(gap, std::abs(valueOf(cpu.history.at(epoch)) - valueOf(other.history.at(epoch))));
            return gap;
        };
        require(name, "training loss against the CPU",
                greatestGap([](const EpochRecord& record) { return record.trainingLoss; }), 2e-3);
        require(name, "validation F1 against the CPU",
                greatestGap([](const EpochRecord& record) { return record.validation.microF1; }), 0.011);
        require(name, "its model, opened on the CPU, predicts otherwise",
                shareThatDiffers(predict(task, other.model.stored, task.split.test), other.model.predictions.test),
                0.005);
        if (!waits_)
            return;
        // The first epoch sets up, and the first of the final fit chooses its paths.
        int most = 0;
        for (size_t epoch = 1; epoch < other.history.size(); ++epoch)
            if (other.history[epoch].isFinalFit == other.history[epoch - 1].isFinalFit)
                most = std::max(most, other.waits[epoch]);
        require(name, "waits for the device in an epoch, less one", std::abs(most - 1), 0);
    }

    void compareAsRun(const std::string& name, const TrainingTask& task) {
        ComputeDevice fast = exact_;
        fast.usesBFloat16 = true;
        const Outcome other = run(task, fast);
        const auto testF1 = [&](const Outcome& outcome) {
            return scoreF1(task.labels, task.split.test, outcome.model.predictions.test).microF1;
        };
        require(name, "test F1 lost with dropout and bfloat16", testF1(run(task, {})) - testF1(other), 0.04);
        require(name, "a second run differs", run(task, fast).history == other.history ? 0 : 1, 0);
    }

    bool allHold = true;

private:
    void require(const std::string& name, const char* what, double value, double most) {
        allHold = allHold && value <= most;
        std::cout << formatted("{}  {}: {}: {:.2g} (at most {})\n", value <= most ? "ok    " : "FAILED", name, what,
                               value, most);
    }

    ComputeDevice exact_;
    int (*waits_)();
};

} // namespace

bool checkAgainstCpu(const ComputeDevice& device, int (*waits)()) {
    const Graph graph = madeUpGraph();
    Checker checker(device, waits);
    for (const auto& [name, settings] :
         {std::pair("paper", LtsSettings()), std::pair("recommended", LtsSettings::recommended())}) {
        checker.compareExactly(name, taskOn(graph, settings, false));
        checker.compareAsRun(name, taskOn(graph, settings, false));
        TrainingTask unusual = taskOn(graph, settings, true);
        unusual.settings.normalisation = Normalisation::Softmax;
        unusual.settings.finalShare = 0.75;
        unusual.pinned = {3};
        checker.compareExactly(std::string(name) + ", multi-label and pinned", unusual);
    }
    return checker.allHold;
}

} // namespace mps
