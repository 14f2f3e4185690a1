#include "core/lts/learner.h"

#include "core/lts/nn/adam.h"
#include "core/lts/nn/decoder.h"
#include "core/lts/nn/objective.h"
#include "core/lts/nn/path_encoder.h"

namespace mps {
namespace {

constexpr size_t evaluationRowsAtOnce = 8192;

} // namespace

struct Learner::Network {
    Network(const TrainingTask& trainingTask, const std::stop_token& stop)
        : task(trainingTask), job{{}, stop}, placement(chooseDevice(task.settings)),
          parameters(task.settings.seed, placement.device), propagator(task.graph, placement.device, stop),
          encoder(task.graph.schema(), task.candidates, task.settings, placement, propagator, parameters),
          decoder(parameters, task.settings.hiddenWidth, static_cast<int>(task.labels.classes.size())),
          objective(task.labels, placement.device), validation(task.split.validation, placement.device) {}

    Tensor logits(const PathMix& mix, std::span<const int> nodes) {
        std::vector<Tensor> parts;
        for (size_t first = 0; first < nodes.size(); first += evaluationRowsAtOnce) {
            job.throwIfStopped();
            const Rows rows(nodes.subspan(first, std::min(evaluationRowsAtOnce, nodes.size() - first)),
                            placement.device);
            parts.push_back(decoder.evaluate(encoder.forward(mix, rows).encoding));
        }
        return at::cat(parts);
    }

    void useWeights(NamedTensors weights) {
        parameters.values = std::move(weights);
        encoder.forgetPropagatedTables();
    }

    const TrainingTask& task;
    Job job;
    Placement placement;
    Parameters parameters;
    Propagator propagator;
    PathEncoder encoder;
    Decoder decoder;
    Objective objective;
    Adam optimiser;
    Rows validation;
    NamedTensors kept;
    std::vector<Tensor> losses;
};

Learner::Learner(const TrainingTask& task, const std::stop_token& stop) {
    useThreads(task.settings.threads);
    network_ = std::make_unique<Network>(task, stop);
}

Learner::~Learner() = default;

void Learner::trainBatch(const PathMix& mix, std::span<const int> nodes, Random& random) {
    Network& network = *network_;
    const LtsSettings& settings = network.task.settings;
    const Rows rows(nodes, network.placement.device);
    PathEncoder::Trace encoded = network.encoder.forward(mix, rows);
    network.job.throwIfStopped();
    Decoder::Trace decoded = network.decoder.forward(std::exchange(encoded.encoding, {}), settings.dropout, random);
    const Objective::Loss loss =
        network.objective.lossAndGradient(decoded.logits, rows.onDevice, settings.labelSmoothing);

    NamedTensors gradients;
    const Tensor atEncoding = Decoder::backward(std::move(decoded), loss.gradient, gradients);
    network.job.throwIfStopped();
    network.encoder.backward(encoded, rows, atEncoding, gradients);
    network.optimiser.step(network.parameters.values, gradients, settings.learningRate, settings.weightDecay);
    network.losses.push_back(loss.value);
}

double Learner::takeTrainingLoss() {
    return at::stack(std::exchange(network_->losses, {})).mean().item<double>();
}

Evaluation Learner::validate(const PathMix& mix) {
    Network& network = *network_;
    const Tensor logits = network.logits(mix, network.validation.host);
    return {scoreF1(network.task.labels, network.validation.host, network.objective.decide(logits)),
            network.objective.loss(logits, network.validation.onDevice).item<double>()};
}

std::vector<ClassSet> Learner::predict(const PathMix& mix, const std::vector<int>& nodes) {
    return network_->objective.decide(network_->logits(mix, nodes));
}

void Learner::keep(const std::vector<int>& paths) {
    const std::vector<std::string> used = network_->encoder.weightNames(paths);
    network_->kept.clear();
    for (const auto& [name, value] : network_->parameters.values)
        if (name.starts_with("decoder/") || std::ranges::find(used, name) != used.end())
            network_->kept[name] = value.clone();
}

void Learner::rewind() {
    network_->useWeights(network_->kept);
    network_->job.stop = {};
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
