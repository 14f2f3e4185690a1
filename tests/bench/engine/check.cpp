#include "tests/bench/engine/check.h"

#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/lts/device_check.h"
#include "tests/bench/engine/encoder_check.h"
#include "tests/bench/engine/kernel_check.h"
#include "tests/bench/engine/operator_count.h"

#include <algorithm>
#include <future>
#include <iostream>

namespace mps {
namespace {

constexpr int operatorsAtMost = 100;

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
    Checker(const ComputeDevice& device, int (*waits)()) : exact_{device.name}, fast_(device), waits_(waits) {}

    /// In float32 the same numbers must come out, with dropout too, and so the same draws.
    void compareExactly(const std::string& name, const TrainingTask& task) {
        const Outcome cpu = run(task, {});
        const Outcome other = run(task, exact_, waits_);
        const Disagreement gap = Disagreement::between(cpu.history, other.history);
        require(name, "training loss against the CPU", gap.trainingLoss, 2e-3);
        require(name, "validation F1 against the CPU", gap.validationF1, 0.011);
        require(name, "the draws differ from the CPU's", gap.drawsDiffer ? 1 : 0, 0);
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
        const Outcome other = run(task, fast_);
        const auto testF1 = [&](const Outcome& outcome) {
            return scoreF1(task.labels, task.split.test, outcome.model.predictions.test).primary;
        };
        require(name, "test F1 lost in the usual precision", testF1(run(task, {})) - testF1(other), 0.04);
        require(name, "a second run differs", run(task, fast_).history == other.history ? 0 : 1, 0);
    }

    /// A run that is cut on one device goes on on the other as if it had stayed.
    void moveInMidRun(const std::string& name, const TrainingTask& task) {
        const std::vector<EpochRecord> whole = run(task, {}).history;
        for (const auto& [first, second] : {std::pair(exact_, ComputeDevice()), std::pair(ComputeDevice(), exact_)}) {
            TrainingTask part = task;
            TrainingControl control;
            std::vector<EpochRecord> history;
            Archive checkpoint;
            const auto onEpoch = [&](const EpochRecord& record) { history.push_back(record); };
            const auto save = [&](int epoch, const std::function<Archive()>& make) {
                if (epoch == 1)
                    checkpoint = make();
            };
            part.device = first;
            train(part, control, {onEpoch, save}, {});
            history.resize(1);
            part.device = second;
            train(part, control, {onEpoch}, {}, &checkpoint);
            require(name, "training loss after a move of device", Disagreement::between(whole, history).trainingLoss,
                    2e-3);
        }
    }

    /// The window runs several jobs at once, and one may record a CUDA graph while the other trains.
    void runTwoAtOnce(const std::string& name, const TrainingTask& task) {
        auto other = std::async(std::launch::async, [&] { return run(task, fast_).history; });
        const std::vector<EpochRecord> own = run(task, fast_).history;
        const bool areSame = own == other.get() && own == run(task, fast_).history;
        require(name, "two runs at once differ from one alone", areSame ? 0 : 1, 0);
    }

    void checkKernels() {
        require("our kernel", "error, in units of rounding", errorOfRowSums(exact_), 1);
        for (const ComputeDevice& device : {ComputeDevice(), exact_})
            require("the encoder on " + device.name, "1 − cosine in float32", errorOfEncoder(device), 1e-5);
        for (const ComputeDevice& device : {chooseDevice({.device = "cpu"}), fast_})
            require("the encoder on " + device.name, "1 − cosine in the usual precision", errorOfEncoder(device),
                    0.005);
    }

    void countOperators(const std::string& name, TrainingTask task) {
        task.device = fast_;
        task.candidates = enumeratePaths(task.graph.schema(), 5);
        task.settings.sampledPaths = 5;
        const OperatorCount few = operatorsOfStep(task);
        task.settings.sampledPaths = 20;
        const OperatorCount many = operatorsOfStep(task);
        require(name, "operators in a step that give the device work", many.launching, operatorsAtMost);
        require(name, "operators in a step, with views and allocations", many.all, operatorsAtMost);
        require(name, "the counts differ between 5 and 20 paths", few == many ? 0 : 1, 0);
    }

    bool allHold = true;

private:
    void require(const std::string& name, const char* what, double value, double most) {
        allHold = allHold && value <= most;
        std::cout << formatted("{}  {}: {}: {:.3g} (at most {})\n", value <= most ? "ok    " : "FAILED", name, what,
                               value, most);
    }

    ComputeDevice exact_;
    ComputeDevice fast_;
    int (*waits_)();
};

} // namespace

bool checkAgainstCpu(const ComputeDevice& device, int (*waits)()) {
    const Graph graph = trialGraph(1500);
    Graph bare;
    for (int type = 0; type < std::ssize(graph.schema().types); ++type)
        bare.addType(graph.schema().types[type], graph.nodeNames(type));
    for (const int relation : {0, 2})
        bare.addBothDirections(0, graph.schema().relations[relation].target, graph.adjacency(relation));
    Graph described;
    for (const int type : {0, 1})
        described.addType(graph.schema().types[type], graph.nodeNames(type), graph.features(type));
    described.addBothDirections(0, 1, graph.adjacency(0));

    Checker checker(device, waits);
    checker.checkKernels();
    for (const auto& [name, settings] :
         {std::pair<std::string, LtsSettings>("paper", {}),
          std::pair<std::string, LtsSettings>("recommended", LtsSettings::recommended())}) {
        const TrainingTask usual = trialTask(graph, settings);
        checker.compareExactly(name, usual);
        checker.compareAsRun(name, usual);
        checker.moveInMidRun(name, usual);
        checker.countOperators(name, usual);
        if (!waits)
            checker.runTwoAtOnce(name, usual);
        checker.compareExactly(name + ", no type with features", trialTask(bare, settings));
        checker.compareExactly(name + ", every type with features", trialTask(described, settings));
        TrainingTask unusual = trialTask(graph, settings, true);
        unusual.settings.normalisation = Normalisation::Softmax;
        unusual.settings.finalShare = 0.75;
        unusual.pinned = {3};
        checker.compareExactly(name + ", multi-label and pinned", unusual);
        TrainingTask deep = trialTask(bare, settings);
        deep.candidates = enumeratePaths(bare.schema(), 6);
        deep.settings.tableWidth = 21;
        checker.compareExactly(name + ", long paths and tables of an odd width", deep);
        TrainingTask cramped = usual;
        cramped.settings.featureBudgetMb = 0;
        checker.compareExactly(name + ", no feature budget", cramped);
    }
    return checker.allHold;
}

} // namespace mps
