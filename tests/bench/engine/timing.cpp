#include "tests/bench/engine/timing.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/compute/product.h"
#include "core/evaluation/decision.h"
#include "core/io/hgb/reader.h"
#include "core/lts/schedule.h"
#include "core/lts/trainer.h"

#include <iostream>

namespace mps {
namespace {

constexpr int paperHops = 5;
constexpr int repeats = 15;

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The best rate of Torch's own products, in either type, and of ours.
double matrixRate(const ComputeDevice& device) {
    const int64_t size = device.isCpu() ? 1536 : 8192;
    double least = std::numeric_limits<double>::infinity();
    for (const at::ScalarType type : {at::kFloat, at::kBFloat16}) {
        const Tensor factor = at::randn({size, size}, at::dtype(type).device(at::Device(device.name)));
        for (int repeat = 0; repeat < repeats; ++repeat) {
            const Stopwatch stopwatch;
            product(factor, factor, type)[0][0].item();
            least = std::min(least, stopwatch.seconds());
        }
    }
    return 2 * std::pow(static_cast<double>(size), 3) / least;
}

/// From the numbers of the test rows to their classes, with the model loaded and its path features at hand.
double scoringSeconds(const TrainingTask& task, const Archive& model) {
    Learner learner(task, {});
    learner.loadWeights(model.section("weights"));
    const PathMix mix{model.get<int>("paths"), model.get<double>("path_weights")};
    std::vector<double> seconds;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const Stopwatch stopwatch;
        decide(learner.logits(mix, task.split.test), std::nullopt);
        seconds.push_back(stopwatch.seconds());
    }
    return median(seconds);
}

/// Each path as a JSON list of the types that it visits.
std::string typesAlong(const TrainingTask& task, const std::vector<int>& paths) {
    const Schema& schema = task.graph.schema();
    std::vector<std::string> lists;
    for (const int path : paths) {
        std::vector<std::string> types{std::to_string(schema.target)};
        for (const int relation : task.candidates[path])
            types.push_back(std::to_string(schema.relations[relation].target));
        lists.push_back('[' + join(types, ", ") + ']');
    }
    return join(lists, ", ");
}

} // namespace

void timeTraining(const std::string& folder, const LtsSettings& settings) {
    const LabelledGraph data = parseHgb(readHgbFolder(folder, {}), {}, {});
    const Split split = makeSplit(data.labels, {}, {}, settings.seed);
    TrainingTask task{data.graph, enumeratePaths(data.graph.schema(), paperHops), withoutTestLabels(data.labels, split),
                      split, sizedFor(settings, split.train.size(), data.labels.classes.size())};
    task.device = chooseDevice(settings);

    std::vector<double> seconds;
    std::vector<double> operations;
    double before = 0;
    const auto onEpoch = [&](const EpochRecord& record) {
        seconds.push_back(record.seconds);
        operations.push_back(productOperations() - std::exchange(before, productOperations()));
    };
    TrainingControl control;
    const TrainedModel model = train(task, control, {onEpoch}, {}).model.value_or(TrainedModel());
    std::cout
        << formatted(
               R"({{"device": "{}", "cpu_products": "{}", "micro_f1": {}, "seconds_per_epoch": {}, "operations_per_epoch": {}, )"
               R"("matrix_rate": {}, "scoring_seconds": {}, "scored_paths": [{}]}})",
               task.device.name,
               std::array{"float32", "fixed point", "bfloat16"}.at(static_cast<size_t>(cpuProducts())),
               scoreF1(data.labels, split.test, model.predictions.test).primary, median(seconds), median(operations),
               matrixRate(task.device), scoringSeconds(task, model.stored),
               typesAlong(task, model.stored.get<int>("paths")))
        << '\n';
}

} // namespace mps
