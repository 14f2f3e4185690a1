#include "core/lts/scalar/regression.h"

#include "core/base/random.h"
#include "core/evaluation/scalar_metrics.h"
#include "core/lts/nn/type_features.h"
#include "core/lts/search/path_ridge.h"

#include <ranges>

namespace mps {
namespace {

constexpr size_t fittedRowsAtMost = 8192;
constexpr int valueFolds = 10;
/// Of a path with more, the network sees only what the ridge regression makes of them.
constexpr int64_t passedFeaturesAtMost = 8;
constexpr int64_t passedOwnFeaturesAtMost = 32;

std::string nameOfRidge(const MetaPath& path) {
    std::string name = "ridge/";
    for (const int relation : path)
        name += formatted("{}.", relation);
    return name;
}

struct RidgeFit {
    Tensor weights;
    Tensor leftOut; ///< Each row's prediction from the others.
};

/// With the penalty whose left-out predictions are best. The features and targets are centred. Left-out predictions
/// lean away from their own rows, so a fit that does no better than the mean becomes zero, lest the network read that.
RidgeFit fitRidge(const Tensor& features, const Tensor& targets) {
    const auto [strengths, axes] = at::linalg_eigh(features.t().mm(features).to(at::kDouble));
    const Tensor rotated = features.mm(axes.to(at::kFloat));
    const Tensor penalties = at::logspace(-1, 5, 7).unsqueeze(0);
    const Tensor inverses = (strengths.clamp_min(0).to(at::kFloat).unsqueeze(1) + penalties).reciprocal();
    const Tensor weights = inverses * rotated.t().mm(targets);
    const Tensor leverages = rotated.square().mm(inverses).clamp_max(0.999);
    const Tensor leftOut = (rotated.mm(weights) - leverages * targets) / (1 - leverages);
    const auto [error, best] = (leftOut - targets).square().mean(0).min(0);
    const double worth = error.item<double>() < targets.square().mean().item<double>() ? 1 : 0;
    return {worth * axes.to(at::kFloat).mm(weights.narrow(1, best.item<int64_t>(), 1)),
            worth * leftOut.narrow(1, best.item<int64_t>(), 1)};
}

} // namespace

struct Regression::Reader {
    Reader(const TrainingTask& whole, const std::vector<double>& values, const std::stop_token& stop,
           const Archive& stored)
        : task{.graph = whole.graph, .split = whole.split, .settings = whole.settings, .knownNodes = whole.knownNodes},
          parameters(0, at::kCPU), propagator(task.graph, at::kCPU, stop),
          context{task, Placement(task.device), parameters, propagator}, isTrained(!stored.arrays.empty()) {
        task.settings.pathInputs = PathInputs::Standardised;
        parameters.values = tensorsFromArchive(stored, at::kCPU);
        const Eigen::ArrayXd taught =
            Eigen::Map<const Eigen::ArrayXd>(values.data(), std::ssize(values))(task.split.train);
        mean = taught.mean();
        deviation = std::max(std::sqrt((taught - mean).square().mean()), 1e-30);
        standard.resize(context.schema().types[context.schema().target].count);
        for (const std::vector<int>* part : {&task.split.train, &task.split.validation})
            for (const int row : *part)
                standard[row] = static_cast<float>((values[row] - mean) / deviation);

        std::vector<int64_t> folds(standard.size(), valueFolds);
        DenseMatrix sources = DenseMatrix::Zero(std::ssize(standard), Eigen::Index{2} * (valueFolds + 1));
        for (const int row : task.split.train) {
            folds[row] = Random::stream(0, copyGroupOf(whole.copyGroups, row)).below(valueFolds);
            for (int64_t fold = 0; fold <= valueFolds; ++fold)
                if (fold != folds[row])
                    sources.row(row).segment(2 * fold, 2) << standard[row], 1;
        }
        foldOfNode = upload<int64_t>(folds, at::kCPU);
        valueSources = uploadMatrix(sources, at::kCPU);

        std::vector<int> rows = task.split.train;
        Random(0).shuffle(rows);
        rows.resize(std::min(rows.size(), fittedRowsAtMost));
        fittedRows = upload<int>(rows, at::kCPU).to(at::kLong);
        fittedTargets = upload<float>(standard, at::kCPU).index_select(0, fittedRows).unsqueeze(1);
        fittedTargets -= fittedTargets.mean();
    }

    [[nodiscard]] Tensor logWalks(const MetaPath& path) const {
        Eigen::VectorXd walks = Eigen::VectorXd::Ones(context.schema().types[endType(context.schema(), path)].count);
        for (const int relation : path | std::views::reverse)
            walks = (task.graph.adjacency(relation).cast<double>() * walks).cwiseMin(1e200).eval();
        return uploadMatrix(walks.array().log1p().cast<float>(), at::kCPU);
    }

    [[nodiscard]] Tensor meanValues(const MetaPath& path) const {
        const Tensor own = propagator.along(path, valueSources)
                               .view({-1, valueFolds + 1, 2})
                               .gather(1, foldOfNode.view({-1, 1, 1}).expand({-1, 1, 2}))
                               .squeeze(1);
        return own.narrow(1, 0, 1) / own.narrow(1, 1, 1).clamp_min(1e-20);
    }

    /// For every target node. The first column is the ridge regression's.
    Tensor featuresOf(const MetaPath& path) {
        const Schema& schema = context.schema();
        const int type = endType(schema, path);
        if (!ofType.contains(type))
            ofType.emplace(type, standardisedFeatures(context, type));
        const Tensor carried = propagator.along(path, ofType.at(type));
        std::vector parts{carried, logWalks(path)};
        if (!path.empty() && type == schema.target && task.settings.propagatesLabels)
            parts.push_back(meanValues(path));
        Tensor all = at::cat(parts, 1);

        // The rows of what is stored are each column's mean, scale and weight.
        Tensor& stored = parameters.values[nameOfRidge(path)];
        Tensor leftOut;
        if (!isTrained || !stored.defined()) {
            const Tensor sample = all.index_select(0, fittedRows);
            const auto [spread, middle] = at::std_mean(sample, 0, /*unbiased=*/false);
            // Carried features share one scale, so that a column which hardly varies is not blown up.
            const Tensor least = 1e-4 * middle.abs() + 1e-7;
            const Tensor scale = at::where(spread > least, spread.reciprocal(), 0);
            scale.narrow(0, 0, carried.size(1))
                .clamp_max_(3 / spread.narrow(0, 0, carried.size(1)).square().mean().sqrt().clamp_min(1e-7));
            const RidgeFit fit = fitRidge((sample - middle) * scale, fittedTargets);
            stored = at::stack({middle, scale, fit.weights.squeeze(1)});
            leftOut = fit.leftOut;
        }
        Archive::require(stored.size(1) == all.size(1), "ridge");
        all.sub_(stored[0]).mul_(stored[1]);
        const Tensor predicted = all.mv(stored[2]).unsqueeze(1);
        if (leftOut.defined())
            predicted.index_copy_(0, fittedRows, leftOut);
        const bool passes = schema.types[type].featureWidth > 0 &&
                            carried.size(1) <= (path.empty() ? passedOwnFeaturesAtMost : passedFeaturesAtMost);
        return at::cat({predicted, all.slice(1, passes ? 0 : carried.size(1)).clamp(-6, 6) / 2}, 1);
    }

    TrainingTask task;
    Parameters parameters;
    Propagator propagator;
    NetworkContext context;
    bool isTrained;
    double mean = 0;
    double deviation = 1;
    std::vector<float> standard; ///< Of each target node; 0 where it is not to be read.
    Tensor foldOfNode;           ///< The last for a node that does not train.
    Tensor valueSources;         ///< For each fold, the values of the other folds, and a 1 where there is one.
    Tensor fittedRows;
    Tensor fittedTargets;
    std::map<int, Tensor> ofType;
};

namespace {

class NodeExamples : public Examples {
public:
    NodeExamples(Regression::Reader& reader, std::vector<int> nodes) : reader_(reader), nodes_(std::move(nodes)) {
        std::ranges::transform(nodes_, std::back_inserter(targets), [&](int node) { return reader.standard[node]; });
    }

    DenseMatrix context() override { return {nodes_.size(), 0}; }

    DenseMatrix featuresOf(const MetaPath& path) override {
        return downloadMatrix(reader_.featuresOf(path).index_select(0, upload<int>(nodes_, at::kCPU)));
    }

private:
    Regression::Reader& reader_;
    std::vector<int> nodes_;
};

class ValueJudge : public PathJudge {
public:
    explicit ValueJudge(Regression::Reader& reader) : reader_(reader), targets_(downloadMatrix(reader.fittedTargets)) {}

    [[nodiscard]] const DenseMatrix& targets() const override { return targets_; }

    Reading read(const MetaPath& path) override {
        const Schema& schema = reader_.context.schema();
        const Tensor traced = reader_.propagator.along(path, tracer(schema.types[endType(schema, path)].count));
        return {downloadMatrix(reader_.featuresOf(path).index_select(0, reader_.fittedRows).narrow(1, 0, 1)),
                signatureOf(traced.index_select(0, reader_.fittedRows).squeeze(1))};
    }

    // Exactly 0 would stand for a path that was never tried.
    [[nodiscard]] double scoreOf(const DenseMatrix& predictions) const override {
        return std::max(1.0 - (targets_ - predictions).squaredNorm() / std::max(targets_.squaredNorm(), 1e-20F), 1e-9);
    }

    [[nodiscard]] Interval intervalOf(double score) const override {
        const auto rows = static_cast<double>(targets_.rows());
        const double margin = z95 * 2 * (1 - score) * std::sqrt((score + 1 / rows) / rows);
        return {std::max(score - margin, 0.0), std::min(score + margin, 1.0)};
    }

private:
    Regression::Reader& reader_;
    DenseMatrix targets_;
};

} // namespace

Regression::Regression(const TrainingTask& task, const std::vector<double>& values, const std::stop_token& stop,
                       const Archive& fitted)
    : reader_(std::make_unique<Reader>(task, values, stop, fitted)), training_(examplesOf(task.split.train)),
      validation_(examplesOf(task.split.validation)) {}

Regression::~Regression() = default;

Examples& Regression::training() {
    return *training_;
}

Examples& Regression::validation() {
    return *validation_;
}

Scores Regression::scoresOf(const std::vector<double>& outputs) const {
    const MeasuredScores scores =
        measureValues(std::vector<double>(validation_->targets.begin(), validation_->targets.end()), outputs);
    return {scores.primary, scores.secondary};
}

std::unique_ptr<PathJudge> Regression::makeJudge() {
    return std::make_unique<ValueJudge>(*reader_);
}

Archive Regression::fitted(const std::vector<MetaPath>& paths) const {
    NamedTensors needed = reader_->parameters.values;
    std::erase_if(needed, [&](const auto& entry) {
        return entry.first.starts_with("ridge/") && std::ranges::count(paths, entry.first, nameOfRidge) == 0;
    });
    return toArchive(needed);
}

std::unique_ptr<Examples> Regression::examplesOf(std::vector<int> nodes) {
    return std::make_unique<NodeExamples>(*reader_, std::move(nodes));
}

std::vector<double> Regression::valuesOf(std::vector<double> outputs) const {
    for (double& output : outputs)
        output = reader_->mean + reader_->deviation * output;
    return outputs;
}

} // namespace mps
