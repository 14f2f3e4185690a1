#include "core/lts/scalar/scalar_learner.h"

#include "core/compute/adam.h"
#include "core/lts/scalar/scalar_network.h"
#include "core/lts/trained_model.h"

#include <ranges>

namespace mps {
namespace {

using Blocks = std::vector<ScalarNetwork::Block>;

struct Stacked {
    Blocks blocks;
    Tensor values;
};

/// Of so many rows from `first`.
Stacked stackedFeatures(const DenseMatrix& context, const std::map<int, DenseMatrix>& features,
                        const std::vector<int>& paths, int64_t first, int64_t count) {
    Blocks blocks{ScalarNetwork::blockOfContext(context.cols())};
    std::vector parts{viewOf(context).narrow(0, first, count)};
    for (const int path : paths) {
        blocks.push_back(ScalarNetwork::blockOfPath(path, features.at(path).cols()));
        parts.push_back(viewOf(features.at(path)).narrow(0, first, count));
    }
    return {blocks, at::cat(parts, 1)};
}

/// The features of one set of rows. A path's are computed when it comes into use, and kept for a while after.
class RowInputs {
public:
    RowInputs(Examples& rows, const std::vector<MetaPath>& candidates)
        : targets(upload<float>(rows.targets, at::kCPU).unsqueeze(1)), rows_(rows), candidates_(candidates) {}

    const Stacked& of(const std::vector<int>& paths) {
        constexpr size_t sparePaths = 24;
        if (stacked_.values.defined() && paths == paths_)
            return stacked_;
        if (!stacked_.values.defined())
            context_ = rows_.context();
        if (features_.size() > paths.size() + sparePaths)
            std::erase_if(features_, [&](const auto& entry) { return std::ranges::count(paths, entry.first) == 0; });
        for (const int path : paths)
            if (!features_.contains(path))
                features_.emplace(path, rows_.featuresOf(candidates_[path]));
        stacked_ = stackedFeatures(context_, features_, paths, 0, context_.rows());
        paths_ = paths;
        return stacked_;
    }

    /// Those of the paths that were kept must stay at hand, as none can be computed after a stop.
    void hold(const std::vector<int>& paths) {
        held_.clear();
        for (const int path : paths)
            held_[path] = features_.at(path);
    }
    void takeBackHeld() { features_ = held_; }

    Tensor targets;

private:
    Examples& rows_;
    const std::vector<MetaPath>& candidates_;
    DenseMatrix context_;
    std::map<int, DenseMatrix> features_;
    std::map<int, DenseMatrix> held_;
    std::vector<int> paths_;
    Stacked stacked_;
};

class ScalarLearner : public Fitter {
public:
    explicit ScalarLearner(const TrainingTask& task)
        : task_(task), problem_(*task.scalar), network_(task.settings.seed),
          training_(problem_.training(), task.candidates), validation_(problem_.validation(), task.candidates) {
        useThreads(task.settings.threads);
    }

    void trainBatch(const PathMix& mix, std::span<const int> rows, const Step& step, Random&) override {
        const Stacked& all = training_.of(mix.paths);
        const Tensor chosen = upload<int>(rows, at::kCPU);
        const Tensor targets = training_.targets.index_select(0, chosen);
        const ScalarNetwork::Trace trace = network_.forward(all.blocks, all.values.index_select(0, chosen));
        const Tensor errors = (problem_.isBinary() ? trace.outputs.sigmoid() : trace.outputs) - targets;
        optimiser_.step(network_.parameters.values, network_.backward(all.blocks, trace, errors / std::ssize(rows)),
                        task_.settings.learningRate * step.rateScale, task_.settings.weightDecay);
        losses_.push_back(lossOf(trace.outputs, targets));
    }

    EpochReport closeEpoch(const MixForecast&) override {
        const std::vector<double> losses = std::exchange(losses_, {});
        return {std::reduce(losses.begin(), losses.end()) / static_cast<double>(losses.size())};
    }

    [[nodiscard]] const std::vector<int>& steeringRows() const override { return task_.split.validation; }

    Evaluation validate(const PathMix& mix) override {
        const Stacked& all = validation_.of(mix.paths);
        const Tensor outputs = network_.forward(all.blocks, all.values).outputs;
        return {problem_.scoresOf(download<double>(outputs)), lossOf(outputs, validation_.targets)};
    }

    std::vector<double> validationLosses(const std::vector<PathMix>& mixes) override {
        std::vector<double> losses;
        std::ranges::transform(mixes, std::back_inserter(losses),
                               [&](const PathMix& mix) { return validate(mix).loss; });
        return losses;
    }

    void keep(const std::vector<int>& paths) override {
        validation_.hold(paths);
        kept_.clear();
        for (const auto& [name, value] : network_.parameters.values)
            if (name.starts_with("decoder/") ||
                std::ranges::count(paths, name, [](int path) { return ScalarNetwork::blockOfPath(path, 0).name; }) > 0)
                kept_[name] = value.clone();
    }

    void rewind() override {
        network_.parameters.values = kept_;
        validation_.takeBackHeld();
    }

    TrainedModel describe(const PathMix& mix, std::vector<RankedPath> ranking) override {
        TrainedModel model{.ranking = std::move(ranking)};
        const Evaluation whole = validate(mix);
        for (RankedPath& path : model.ranking) {
            if (path.selected) {
                const Evaluation rest = validate(without(mix, path.candidate));
                path.removal = {whole.scores.primary - rest.scores.primary, rest.loss - whole.loss};
            }
        }
        std::vector<MetaPath> used;
        std::ranges::transform(mix.paths, std::back_inserter(used), [&](int path) { return task_.candidates[path]; });
        model.stored.putSection("weights", toArchive(kept_));
        model.stored.putSection("fitted", problem_.fitted(used));
        model.stored.put("paths", mix.paths);
        model.stored.put("path_weights", mix.weights);
        return model;
    }

    [[nodiscard]] Archive state() const override {
        Archive archive;
        archive.putSection("weights", toArchive(network_.parameters.values));
        archive.putSection("optimiser", toArchive(optimiser_.state));
        archive.putSection("kept", toArchive(kept_));
        return archive;
    }

    void restore(const Archive& state) override {
        network_.parameters.values = tensorsFromArchive(state.section("weights"), at::kCPU);
        optimiser_.state = tensorsFromArchive(state.section("optimiser"), at::kCPU);
        kept_ = tensorsFromArchive(state.section("kept"), at::kCPU);
        std::vector<int> paths;
        for (int path = 0; path < std::ssize(task_.candidates); ++path)
            if (kept_.contains(ScalarNetwork::blockOfPath(path, 0).name))
                paths.push_back(path);
        validation_.of(paths);
        validation_.hold(paths);
    }

private:
    [[nodiscard]] double lossOf(const Tensor& outputs, const Tensor& targets) const {
        return (problem_.isBinary() ? at::binary_cross_entropy_with_logits(outputs, targets)
                                    : at::mse_loss(outputs, targets))
            .item<double>();
    }

    const TrainingTask& task_;
    ScalarProblem& problem_;
    ScalarNetwork network_;
    Adam optimiser_;
    NamedTensors kept_;
    RowInputs training_;
    RowInputs validation_;
    std::vector<double> losses_;
};

} // namespace

std::unique_ptr<Fitter> scalarLearner(const TrainingTask& task) {
    return std::make_unique<ScalarLearner>(task);
}

ScalarModel::ScalarModel(const Archive& model, const std::vector<MetaPath>& candidates, Examples& rows, const Job& job)
    : weights_(model.section("weights")), paths_(mixOf(model).paths), context_(rows.context()) {
    for (const int path : paths_) {
        job.report(Text::tr("Scoring"), static_cast<double>(features_.size()) / static_cast<double>(paths_.size()));
        features_[path] = rows.featuresOf(candidates[path]);
    }
}

DenseMatrix ScalarModel::passed(const std::vector<int>& paths, bool wantsOutputs) const {
    constexpr int64_t rowsAtOnce = 8192;
    ScalarNetwork network(0);
    network.parameters.values = tensorsFromArchive(weights_, at::kCPU);
    std::vector<Tensor> pieces;
    for (int64_t first = 0; first < context_.rows() || pieces.empty(); first += rowsAtOnce) {
        const Stacked some =
            stackedFeatures(context_, features_, paths, first, std::min(rowsAtOnce, context_.rows() - first));
        const ScalarNetwork::Trace trace = network.forward(some.blocks, some.values);
        pieces.push_back(wantsOutputs ? trace.outputs : trace.hidden);
    }
    return downloadMatrix(at::cat(pieces));
}

std::vector<double> ScalarModel::outputs(const std::vector<int>& paths) const {
    const DenseMatrix column = passed(paths, true);
    return {column.data(), column.data() + column.size()};
}

DenseMatrix ScalarModel::representations(const std::vector<int>& paths) const {
    return passed(paths, false);
}

} // namespace mps
