#include "core/lts/nn/validator.h"

#include "core/lts/nn/forecast_weights.h"
#include "core/lts/nn/weighted_sum.h"

namespace mps {
namespace {

constexpr size_t encodingBudgetBytes = 256'000'000;
/// A GPU decodes many paths' rows at once. A CPU takes a path at a time, which stays in its cache.
constexpr int64_t valuesAtOnceOnGpu = 32'000'000;

std::vector<int> evenSample(const std::vector<int>& nodes, size_t count) {
    if (count == 0 || count >= nodes.size())
        return nodes;
    std::vector<int> sample = nodes;
    Random(0).shuffle(sample);
    sample.resize(count);
    std::ranges::sort(sample);
    return sample;
}

std::vector<int> ascending(std::vector<int> paths) {
    std::ranges::sort(paths);
    return paths;
}

} // namespace

Validator::Validator(const NetworkContext& context, PathEncoder& encoder, const Decoder& decoder,
                     const Objective& objective)
    : context_(context), encoder_(encoder), decoder_(decoder), objective_(objective),
      rows_(evenSample(context.task.split.validation, context.task.settings.validationRows), context.placement.device),
      encodings_(encodingBudgetBytes) {}

void Validator::forgetEncodings() {
    encodings_.clear();
    foreseen_.reset();
}

Tensor Validator::encodingOf(int path) {
    context_.propagator.throwIfStopped();
    return encodings_.get(path, [&] { return encoder_.forward({{path}, {1}}, rows_).encoding; });
}

Tensor Validator::encodingOf(const PathMix& mix) {
    encodings_.beginRound();
    if (mix.paths.size() == 1)
        return encodingOf(mix.paths.front());
    std::vector<Tensor> encodings;
    encodings.reserve(mix.paths.size());
    for (const int path : mix.paths)
        encodings.push_back(encodingOf(path));
    return weightedSum(encodings, mix.weights);
}

Tensor Validator::logits(const PathMix& mix) {
    return decoder_.evaluate(encodingOf(mix));
}

Tensor Validator::decisionsAlone(const std::vector<int>& paths) {
    const int64_t rows = rows_.onDevice.numel();
    const int64_t atOnce =
        context_.placement.device.is_cpu() ? 1 : valuesAtOnceOnGpu / (rows * context_.task.settings.hiddenWidth) + 1;
    std::vector<Tensor> decisions;
    std::vector<Tensor> waiting;
    for (const int path : paths) {
        waiting.push_back(encodingOf(path));
        if (std::ssize(waiting) < atOnce && path != paths.back())
            continue;
        const Tensor scores = decoder_.evaluate(waiting.size() == 1 ? waiting.front() : at::cat(waiting));
        decisions.push_back(objective_.decide(scores.view({std::ssize(waiting), rows, -1})));
        waiting.clear();
    }
    return at::cat(decisions);
}

std::vector<Tensor> Validator::outcomeOf(const Tensor& logits) const {
    return {objective_.decide(logits), objective_.loss(logits, rows_.onDevice)};
}

Evaluation Validator::evaluationOf(const Tensor& decisions, const Tensor& loss) const {
    return {scoreF1(context_.task.labels, rows(), objective_.classesOf(decisions)), loss.item<double>()};
}

EpochReport Validator::report(const MixForecast& forecast, const Tensor& trainingLoss) {
    const Tensor none = at::empty({0}, context_.placement.floats());
    const Tensor alone = forecast.tried.empty() ? none : decisionsAlone(forecast.tried);
    std::vector<Tensor> results{trainingLoss, alone};
    std::vector<int> paths = forecast.certain;
    paths.insert(paths.end(), forecast.contenders.begin(), forecast.contenders.end());
    const bool foresees = !context_.placement.device.is_cpu();
    if (foresees) {
        const Tensor weights =
            forecastWeights(forecast, forecast.tried.empty() ? none : objective_.microF1(alone, rows_.onDevice));
        const Tensor sum =
            at::zeros({rows_.onDevice.numel(), context_.task.settings.hiddenWidth}, context_.placement.floats());
        for (int64_t i = 0; i < std::ssize(paths); ++i)
            sum.addcmul_(encodingOf(paths[i]), weights[i]);
        const std::vector<Tensor> outcome = outcomeOf(decoder_.evaluate(sum.to(context_.placement.activationType)));
        results.insert(results.end(), {weights, outcome[0], outcome[1]});
    }
    results = downloadTogether(results);

    if (foresees) {
        std::vector<int> placed;
        for (size_t i = 0; i < paths.size(); ++i)
            if (results[2].const_data_ptr<float>()[i] > 0)
                placed.push_back(paths[i]);
        foreseen_ = {ascending(placed), evaluationOf(results[3], results[4])};
    }
    EpochReport report{results[0].item<double>()};
    for (int64_t i = 0; i < std::ssize(forecast.tried); ++i) {
        const std::vector<ClassSet> predicted = objective_.classesOf(results[1][i]);
        report.trials.push_back({scoreF1(context_.task.labels, rows(), predicted).microF1,
                                 scoreRows(context_.task.labels, rows(), predicted)});
    }
    return report;
}

Evaluation Validator::validate(const PathMix& mix) {
    // Rounding can break a tie another way on the device than on the host.
    if (foreseen_ && foreseen_->first == ascending(mix.paths))
        return foreseen_->second;
    const std::vector<Tensor> outcome = downloadTogether(outcomeOf(logits(mix)));
    return evaluationOf(outcome[0], outcome[1]);
}

std::vector<double> Validator::losses(const std::vector<PathMix>& mixes) {
    std::vector<Tensor> values;
    values.reserve(mixes.size());
    for (const PathMix& mix : mixes)
        values.push_back(objective_.loss(logits(mix), rows_.onDevice));
    return download<double>(at::stack(values));
}

} // namespace mps
