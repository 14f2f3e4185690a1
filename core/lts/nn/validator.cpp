#include "core/lts/nn/validator.h"

#include "core/lts/nn/forecast_weights.h"
#include "core/lts/nn/weighted_sum.h"

namespace mps {
namespace {

constexpr size_t encodingBudgetBytes = 256'000'000;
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

size_t Validator::pathsAtOnce() const {
    const int64_t values = rows_.onDevice.numel() * context_.task.settings.hiddenWidth;
    return context_.placement.device.is_cpu() ? 1 : valuesAtOnceOnGpu / values + 1;
}

std::vector<Tensor> Validator::encodingsOf(std::span<const int> paths) {
    context_.propagator.throwIfStopped();
    std::map<int, Tensor> found;
    std::vector<int> missing;
    for (const int path : paths) {
        if (encodings_.contains(path))
            found[path] = encodings_.get(path, {});
        else
            missing.push_back(path);
    }
    // No more than a draw has, which is as many as are sure to fit together.
    const size_t atOnce = std::min<size_t>(pathsAtOnce(), context_.task.settings.sampledPaths);
    for (size_t first = 0; first < missing.size(); first += atOnce) {
        const std::span some = std::span(missing).subspan(first, std::min(atOnce, missing.size() - first));
        const std::vector<Tensor> made = encoder_.encodeEach({some.begin(), some.end()}, rows_);
        for (size_t place = 0; place < some.size(); ++place)
            found[some[place]] = encodings_.get(some[place], [&] { return made[place]; });
    }
    std::vector<Tensor> encodings;
    std::ranges::transform(paths, std::back_inserter(encodings), [&](int path) { return found.at(path); });
    return encodings;
}

Tensor Validator::encodingOf(const std::vector<int>& paths, const Tensor& weights) {
    encodings_.beginRound();
    if (paths.size() == 1)
        return encodingsOf(paths).front();
    const size_t atOnce = context_.placement.device.is_cpu() ? paths.size() : pathsAtOnce();
    Tensor sum;
    for (size_t first = 0; first < paths.size(); first += atOnce) {
        const std::span some = std::span(paths).subspan(first, std::min(atOnce, paths.size() - first));
        const Tensor part =
            weightedSum(encodingsOf(some), weights.narrow(0, static_cast<int64_t>(first), std::ssize(some)));
        sum = sum.defined() ? sum.add_(part) : part;
    }
    return sum;
}

Tensor Validator::logits(const PathMix& mix) {
    const std::vector<float> weights(mix.weights.begin(), mix.weights.end());
    return decoder_.evaluate(encodingOf(mix.paths, upload<float>(weights, context_.placement.device)));
}

Tensor Validator::decodedOnce(int path, const Tensor& encoding) {
    const MetaPath& hops = context_.task.candidates[path];
    if (hops.empty() || !encoding.is_cpu())
        return decoder_.evaluate(encoding);
    Kinds& kinds = kindsOver_[hops.front()];
    if (!kinds.ofRow.defined()) {
        std::map<std::vector<std::pair<int, float>>, int> numbers;
        std::vector<int> firstRows;
        std::vector<int> ofRow;
        for (const int node : rows()) {
            std::vector<std::pair<int, float>> links;
            for (SparseMatrix::InnerIterator link(context_.task.graph.adjacency(hops.front()), node); link; ++link)
                links.emplace_back(link.index(), link.value());
            const auto [entry, isNew] = numbers.try_emplace(std::move(links), static_cast<int>(firstRows.size()));
            if (isNew)
                firstRows.push_back(static_cast<int>(ofRow.size()));
            ofRow.push_back(entry->second);
        }
        kinds = {upload<int>(firstRows, at::kCPU), upload<int>(ofRow, at::kCPU)};
    }
    return decoder_.evaluate(encoding.index_select(0, kinds.firstRows)).index_select(0, kinds.ofRow);
}

Tensor Validator::decisionsAlone(const std::vector<int>& paths) {
    std::vector<Tensor> decisions;
    for (size_t first = 0; first < paths.size(); first += pathsAtOnce()) {
        const std::vector<Tensor> encodings =
            encodingsOf(std::span(paths).subspan(first, std::min(pathsAtOnce(), paths.size() - first)));
        const Tensor scores = encodings.size() == 1 ? decodedOnce(paths[first], encodings.front())
                                                    : decoder_.evaluate(at::cat(encodings));
        decisions.push_back(objective_.decide(scores.view({std::ssize(encodings), rows_.onDevice.numel(), -1})));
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
    const Tensor none = at::empty({0, 0}, context_.placement.floats());
    const Objective::Agreement alone = forecast.tried.empty()
                                           ? Objective::Agreement{none, none}
                                           : objective_.agreementOf(decisionsAlone(forecast.tried), rows_.onDevice);
    std::vector<Tensor> results{trainingLoss, alone.hits, alone.mentions};
    std::vector<int> paths = forecast.certain;
    paths.insert(paths.end(), forecast.contenders.begin(), forecast.contenders.end());
    const bool foresees = !context_.placement.device.is_cpu();
    if (foresees) {
        const Tensor weights = forecastWeights(forecast, forecast.tried.empty() ? none : alone.microF1());
        const std::vector<Tensor> outcome = outcomeOf(decoder_.evaluate(encodingOf(paths, weights)));
        results.insert(results.end(), {weights, outcome[0], outcome[1]});
    }
    results = downloadTogether(results);

    if (foresees) {
        std::vector<int> placed;
        for (size_t i = 0; i < paths.size(); ++i)
            if (results[3].const_data_ptr<float>()[i] > 0)
                placed.push_back(paths[i]);
        foreseen_ = {ascending(placed), evaluationOf(results[4], results[5])};
    }
    EpochReport report{results[0].item<double>()};
    const Objective::Agreement onHost{results[1], results[2]};
    for (const double accuracy : download<double>(onHost.microF1()))
        report.trials.push_back({accuracy, onHost.rowScores(std::ssize(report.trials))});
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
