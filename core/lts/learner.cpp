#include "core/lts/learner.h"

#include "core/compute/adam.h"
#include "core/compute/replayed.h"
#include "core/lts/nn/validator.h"
#include "core/lts/path_dropout.h"
#include "core/lts/trained_model.h"

#include <c10/core/DeviceGuard.h>

namespace mps {
namespace {

constexpr size_t evaluationRowsAtOnce = 8192;

} // namespace

struct Learner::Network {
    Network(const TrainingTask& trainingTask, const std::stop_token& stop)
        : task(trainingTask), placement(task.device), currentDevice(placement.device),
          parameters(task.settings.seed, placement.device), propagator(task.graph, placement.device, stop),
          encoder(PathEncoder::make({task, placement, parameters, propagator})),
          decoder(parameters, placement, task.settings, static_cast<int>(task.labels.classes.size())),
          objective(task.labels, placement.device),
          validator({task, placement, parameters, propagator}, *encoder, decoder, objective),
          decoderPass(std::bind_front(&Network::passThroughDecoder, this)) {}

    /// The part of a step whose shapes do not depend on the drawn paths. It takes the encoding, its nodes and the two
    /// masks, and gives the decoder's gradients, that at the "encoding", and the "loss".
    [[nodiscard]] NamedTensors passThroughDecoder(const Replayed::Inputs& inputs) const {
        Decoder::Trace decoded = decoder.forward(inputs[0], {inputs[2], inputs[3]});
        const Objective::Loss loss = objective.lossAndGradient(decoded.logits, inputs[1], task.settings.labelSmoothing);
        NamedTensors results{{"loss", loss.value}};
        results["encoding"] = Decoder::backward(std::move(decoded), loss.gradient, results);
        return results;
    }

    void useWeights(NamedTensors weights) {
        parameters.values = std::move(weights);
        encoder->forgetTables();
        decoderPass.forget();
        validator.forgetEncodings();
    }

    DenseMatrix decoded(const PathMix& mix, const std::vector<int>& nodes,
                        Tensor (Decoder::*decode)(const Tensor&) const, size_t width) {
        DenseMatrix result(nodes.size(), width);
        for (size_t first = 0; first < nodes.size(); first += evaluationRowsAtOnce) {
            propagator.throwIfStopped();
            const Rows rows({nodes.data() + first, std::min(evaluationRowsAtOnce, nodes.size() - first)},
                            placement.device);
            result.middleRows(static_cast<Eigen::Index>(first), std::ssize(rows.host)) =
                downloadMatrix((decoder.*decode)(encoder->forward(mix, rows, {}).encoding));
        }
        return result;
    }

    const TrainingTask& task;
    Placement placement;
    c10::DeviceGuard currentDevice;
    Parameters parameters;
    Propagator propagator;
    std::unique_ptr<PathEncoder> encoder;
    Decoder decoder;
    Objective objective;
    Adam optimiser;
    Validator validator;
    Replayed decoderPass;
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
    network.validator.forgetEncodings();
    const Rows rows(nodes, network.placement.device);
    const uint64_t featureSeed = random.next();
    const InputNoise noise{drawPathScales(network.task, mix.paths, nodes.size(), step.aloneShare, random), featureSeed};

    PathEncoder::Encoded encoded = network.encoder->forward(mix, rows, noise);
    network.propagator.throwIfStopped();
    const Decoder::Masks masks = network.decoder.drawMasks(encoded.encoding, random);
    NamedTensors gradients =
        network.decoderPass({std::exchange(encoded.encoding, {}), rows.onDevice, masks[0], masks[1]});
    const Tensor loss = gradients.extract("loss").mapped().clone();
    const Tensor atEncoding = gradients.extract("encoding").mapped();
    network.propagator.throwIfStopped();
    encoded.backward(atEncoding, step.rateScale, gradients);
    network.optimiser.step(network.parameters.values, gradients, settings.learningRate * step.rateScale,
                           settings.weightDecay);

    network.losses.push_back(loss);
}

EpochReport Learner::closeEpoch(const MixForecast& forecast) {
    return network_->validator.report(forecast, at::stack(std::exchange(network_->losses, {})).mean());
}

const std::vector<int>& Learner::steeringRows() const {
    return network_->validator.rows();
}

Evaluation Learner::validate(const PathMix& mix) {
    return network_->validator.validate(mix);
}

std::vector<double> Learner::validationLosses(const std::vector<PathMix>& mixes) {
    return network_->validator.losses(mixes);
}

DenseMatrix Learner::validationLogits(const PathMix& mix) {
    return downloadMatrix(network_->validator.logits(mix));
}

DenseMatrix Learner::logits(const PathMix& mix, const std::vector<int>& nodes) {
    return network_->decoded(mix, nodes, &Decoder::evaluate, network_->task.labels.classes.size());
}

DenseMatrix Learner::representations(const PathMix& mix, const std::vector<int>& nodes) {
    return network_->decoded(mix, nodes, &Decoder::represent, network_->task.settings.hiddenWidth);
}

DenseMatrix Learner::inputsOf(int path) {
    return network_->encoder->inputsOf(path);
}

TrainedModel Learner::describe(const PathMix& mix, std::vector<RankedPath> ranking) {
    return describeModel(network_->task, *this, mix, std::move(ranking));
}

std::pair<FrozenPath, DenseMatrix> Learner::freeze(int path) {
    return network_->encoder->freeze(path);
}

void Learner::keep(const std::vector<int>& paths) {
    const std::vector<std::string> used = network_->encoder->weightNames(paths);
    std::vector<std::string> names;
    std::vector<Tensor> changing;
    network_->kept.clear();
    for (const auto& [name, value] : network_->parameters.values) {
        if (name.starts_with("basis/")) {
            network_->kept[name] = value; // It never changes.
        } else if (name.starts_with("decoder/") || std::ranges::find(used, name) != used.end()) {
            names.push_back(name);
            changing.push_back(value);
        }
    }
    const std::vector<Tensor> copies = at::_foreach_mul(changing, 1); // All in one launch.
    for (size_t place = 0; place < names.size(); ++place)
        network_->kept[names[place]] = copies[place];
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
