#include "core/lts/learner.h"

#include "core/lts/nn/adam.h"
#include "core/lts/nn/decoder.h"
#include "core/lts/nn/objective.h"
#include "core/lts/nn/path_encoder.h"
#include "core/lts/path_dropout.h"

namespace mps {
namespace {

constexpr size_t evaluationRowsAtOnce = 4096;
constexpr size_t encodingBudgetBytes = 256'000'000;

std::vector<int> evenSample(const std::vector<int>& nodes, size_t count) {
    if (count == 0 || count >= nodes.size())
        return nodes;
    std::vector<int> sample = nodes;
    Random(0).shuffle(sample);
    sample.resize(count);
    std::ranges::sort(sample);
    return sample;
}

} // namespace

struct Learner::Network {
    Network(const TrainingTask& trainingTask, const std::stop_token& stop)
        : task(trainingTask), placement(chooseDevice(task.settings)), parameters(task.settings.seed, placement.device),
          propagator(task.graph, placement.device, stop), encoder({task, placement, parameters, propagator}),
          decoder(parameters, task.settings.hiddenWidth, static_cast<int>(task.labels.classes.size())),
          objective(task.labels, placement.device),
          steering(evenSample(task.split.validation, task.settings.validationRows), placement.device) {}

    Tensor steeringLogits(const PathMix& mix) {
        Tensor sum;
        for (size_t i = 0; i < mix.paths.size(); ++i) {
            propagator.throwIfStopped();
            const Tensor encoding =
                encodings.get(mix.paths[i], [&] { return encoder.forward({{mix.paths[i]}, {1}}, steering).encoding; });
            if (mix.paths.size() == 1)
                sum = encoding;
            else
                sum = sum.defined() ? sum.add_(encoding, mix.weights[i]) : encoding * mix.weights[i];
        }
        return decoder.evaluate(sum);
    }

    [[nodiscard]] double steeringLoss(const Tensor& logits) const {
        return objective.loss(logits, steering.onDevice).item<double>();
    }

    void useWeights(NamedTensors weights) {
        parameters.values = std::move(weights);
        encoder.forgetTables();
        encodings.clear();
    }

    const TrainingTask& task;
    Placement placement;
    Parameters parameters;
    Propagator propagator;
    PathEncoder encoder;
    Decoder decoder;
    Objective objective;
    Adam optimiser;
    Rows steering;
    FeatureCache encodings{encodingBudgetBytes};
    NamedTensors kept;
    std::vector<Tensor> losses;
};

Learner::Learner(const TrainingTask& task, const std::stop_token& stop) {
    useThreads(task.settings.threads);
    network_ = std::make_unique<Network>(task, stop);
}

Learner::~Learner() = default;

void Learner::trainBatch(const PathMix& mix, std::span<const int> nodes, const Step& step, Random& random) {
    Network& network = *network_;
    const LtsSettings& settings = network.task.settings;
    const Rows rows(nodes, network.placement.device);
    InputNoise noise{{}, settings.featureDropout, random.next()};
    if (const std::vector<float> scales =
            drawPathScales(network.task, mix.paths, nodes.size(), step.aloneShare, random);
        !scales.empty())
        noise.pathScales = upload<float>(scales, network.placement.device).view({-1, std::ssize(nodes)});

    PathEncoder::Trace encoded = network.encoder.forward(mix, rows, noise);
    network.propagator.throwIfStopped();
    Decoder::Trace decoded = network.decoder.forward(std::exchange(encoded.encoding, {}), settings.dropout, random);
    const Objective::Loss loss =
        network.objective.lossAndGradient(decoded.logits, rows.onDevice, settings.labelSmoothing);
    NamedTensors gradients;
    const Tensor atEncoding = Decoder::backward(std::move(decoded), loss.gradient, gradients);
    network.propagator.throwIfStopped();
    network.encoder.backward(encoded, rows, atEncoding, step.rateScale, gradients);
    network.optimiser.step(network.parameters.values, gradients, settings.learningRate * step.rateScale,
                           settings.weightDecay);
    network.encodings.clear();
    network.losses.push_back(loss.value);
}

double Learner::takeTrainingLoss() {
    return at::stack(std::exchange(network_->losses, {})).mean().item<double>();
}

const std::vector<int>& Learner::steeringRows() const {
    return network_->steering.host;
}

Evaluation Learner::validate(const PathMix& mix) {
    Network& network = *network_;
    const Tensor scores = network.steeringLogits(mix);
    const std::vector<ClassSet> predicted = network.objective.decide(scores);
    return {scoreF1(network.task.labels, steeringRows(), predicted), network.steeringLoss(scores)};
}

Trial Learner::tryAlone(int path) {
    Network& network = *network_;
    const std::vector<ClassSet> predicted = network.objective.decide(network.steeringLogits({{path}, {1}}));
    return {scoreF1(network.task.labels, steeringRows(), predicted).microF1,
            scoreRows(network.task.labels, steeringRows(), predicted)};
}

double Learner::validationLoss(const PathMix& mix) {
    return network_->steeringLoss(network_->steeringLogits(mix));
}

DenseMatrix Learner::validationLogits(const PathMix& mix) {
    return downloadMatrix(network_->steeringLogits(mix));
}

DenseMatrix Learner::logits(const PathMix& mix, const std::vector<int>& nodes) {
    Network& network = *network_;
    DenseMatrix result(nodes.size(), network.task.labels.classes.size());
    for (size_t first = 0; first < nodes.size(); first += evaluationRowsAtOnce) {
        network.propagator.throwIfStopped();
        const size_t count = std::min(evaluationRowsAtOnce, nodes.size() - first);
        const Rows rows({nodes.data() + first, count}, network.placement.device);
        result.middleRows(static_cast<Eigen::Index>(first), std::ssize(rows.host)) =
            downloadMatrix(network.decoder.evaluate(network.encoder.forward(mix, rows).encoding));
    }
    return result;
}

void Learner::keep(const std::vector<int>& paths) {
    const std::vector<std::string> used = network_->encoder.weightNames(paths);
    network_->kept.clear();
    for (const auto& [name, value] : network_->parameters.values)
        if (name.starts_with("basis/"))
            network_->kept[name] = value; // It never changes.
        else if (name.starts_with("decoder/") || std::ranges::find(used, name) != used.end())
            network_->kept[name] = value.clone();
}

void Learner::rewind() {
    network_->useWeights(network_->kept);

    network_->propagator.ignoreStop();
}

Archive Learner::keptWeights() const {
    return toArchive(network_->kept);
}

void Learner::loadWeights(const Archive& weights) {
    network_->useWeights(tensorsFromArchive(weights, network_->placement.device));
}

Archive Learner::state() const {
    Archive archive;
    archive.putSection("weights", toArchive(network_->parameters.values));
    archive.putSection("optimiser", toArchive(network_->optimiser.state));
    archive.putSection("kept", keptWeights());
    return archive;
}

void Learner::restore(const Archive& state) {
    loadWeights(state.section("weights"));
    network_->optimiser.state = tensorsFromArchive(state.section("optimiser"), network_->placement.device);
    network_->kept = tensorsFromArchive(state.section("kept"), network_->placement.device);
}

} // namespace mps
