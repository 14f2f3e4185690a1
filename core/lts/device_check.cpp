#include "core/lts/device_check.h"

#include "core/data/graph/graph.h"
#include "core/lts/schedule.h"

namespace mps {
namespace {

constexpr int trialClasses = 4;
constexpr int epochsCompared = 3;

std::vector<EpochRecord> historyOn(TrainingTask task, const ComputeDevice& device, const Job& job) {
    task.device = device;
    std::vector<EpochRecord> history;
    TrainingControl control;
    train(task, control, {[&](const EpochRecord& record) { history.push_back(record); }}, job);
    job.throwIfStopped();
    return history;
}

} // namespace

Graph trialGraph(int itemCount) {
    Random random(1);
    const auto features = [&](int rows) {
        DenseMatrix values(rows, 12);
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < values.cols(); ++column)
                values(row, column) = static_cast<float>(random.normal() + (column == row % trialClasses ? 1.5 : 0));
        return values;
    };
    // The first neighbours are hubs.
    const auto links = [&](int neighbours, int most) {
        std::vector<Link> found;
        for (int item = 0; item < itemCount; ++item) {
            for (int left = random.below(most + 1); left > 0; --left) {
                const auto near = static_cast<int>(neighbours * std::pow(random.uniform(), 4));
                const int kind = random.chance(0.7) ? item % trialClasses : random.below(trialClasses);
                found.emplace_back(item, near / trialClasses * trialClasses + kind, 1);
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

TrainingTask trialTask(const Graph& graph, LtsSettings settings, bool isMultiLabel) {
    Labels labels{std::vector<std::string>(trialClasses)};
    for (int item = 0; item < graph.schema().types.front().count; ++item)
        labels.ofNode.push_back(isMultiLabel ? ClassSet{item % 2, 2 + item / 2 % 2} : ClassSet{item % trialClasses});
    const Split split = makeSplit(labels, {}, {SplitMethod::Random, 0.2, 0.3}, 1);
    settings.epochs = 8;
    settings.sampledPaths = 4;
    settings.batchSize = 256;
    settings.hiddenWidth = 48;
    settings.tableWidth = 16;
    settings.learningRate = 0.003;
    return {graph, enumeratePaths(graph.schema(), 3), labels, split,
            sizedFor(settings, split.train.size(), trialClasses)};
}

Disagreement Disagreement::between(const std::vector<EpochRecord>& first, const std::vector<EpochRecord>& second) {
    Disagreement gap;
    for (int epoch = 0; epoch < epochsCompared; ++epoch) {
        const EpochRecord& a = first.at(epoch);
        const EpochRecord& b = second.at(epoch);
        gap.trainingLoss = std::max(gap.trainingLoss, std::abs(a.trainingLoss - b.trainingLoss));
        gap.validationF1 = std::max(gap.validationF1, std::abs(a.validation.primary - b.validation.primary));
        gap.drawsDiffer = gap.drawsDiffer || a.sampled != b.sampled;
    }
    return gap;
}

bool Disagreement::isSmall(bool usesBFloat16) const {
    return usesBFloat16 ? trainingLoss <= 0.03 && validationF1 <= 0.04
                        : trainingLoss <= 2e-3 && validationF1 <= 0.011 && !drawsDiffer;
}

DeviceCheck checkDevice(const ComputeDevice& device, const Job& job) {
    job.report(Text::tr("Checking the device"));
    DeviceCheck check{true};
    const Graph small = trialGraph(1500);
    for (const LtsSettings& preset : {LtsSettings(), LtsSettings::recommended()}) {
        // Drawn at random, the paths cannot follow a rounding error, so the two runs stay comparable.
        TrainingTask task = trialTask(small, preset);
        task.settings.sampler = Sampler::Random;
        const std::vector<EpochRecord> expected = historyOn(task, {}, job);
        for (const ComputeDevice& each : {ComputeDevice{device.name}, device})
            check.agrees = check.agrees && Disagreement::between(expected, historyOn(task, each, job))
                                               .isSmall(each.usesBFloat16 || each.storesBFloat16);
    }

    job.report(Text::tr("Timing the device"), 0.5);
    const Graph large = trialGraph(10'000);
    TrainingTask timed = trialTask(large, {});
    timed.settings = {.epochs = 9};
    std::vector<EpochRecord> history = historyOn(timed, device, job);
    std::ranges::sort(history, {}, &EpochRecord::seconds);
    check.secondsPerEpoch = history[history.size() / 2].seconds;
    return check;
}

} // namespace mps
