#include "core/lts/nn/label_features.h"
#include "core/lts/nn/row_copy.h"
#include "core/lts/nn/type_features.h"

#include <optional>

namespace mps {
namespace {

class StandardisedInputs : public InputSource {
public:
    explicit StandardisedInputs(const NetworkContext& context)
        : context_(context), schema_(context.schema()), settings_(context.task.settings) {}

    [[nodiscard]] int64_t width(const MetaPath& path) const override {
        if (isBag(path))
            return settings_.tableWidth;
        const bool hasLabels = LabelFeatures::travelAlong(path, schema_, settings_);
        return standardisedWidth(context_.task, endType(schema_, path)) +
               (hasLabels ? LabelFeatures::width(context_.task.labels.classes.size()) : 0);
    }

    [[nodiscard]] std::string tableOf(const MetaPath& path) const override {
        return isBag(path) ? "bag/" + std::to_string(path.front()) : "";
    }

    Tensor fixedFeatures(const MetaPath& path) override {
        const int type = endType(schema_, path);
        if (!ofType_.contains(type))
            ofType_.emplace(type, standardisedFeatures(context_, type));
        const Tensor reached = context_.propagator.along(path, ofType_.at(type));
        // Long paths average so much that only their departure from the mean tells nodes apart.
        const Tensor isReached = (at::linalg_vector_norm(reached, 2, {1}, true) > 0).to(at::kFloat);
        const Tensor mean = reached.sum(0, true) / isReached.sum().clamp_min(1);
        const Tensor centred = at::addcmul(reached, isReached, mean, -1);
        const Tensor lengths = at::linalg_vector_norm(centred, 2, {1});
        const Tensor roundingError = 1e-4 * mean.norm() + 1e-12;

        const Tensor features = at::empty({reached.size(0), width(path)}, context_.placement.activations());
        copyRows({.scales = at::where(lengths > roundingError, lengths.reciprocal(), 0)}, centred,
                 features.narrow(1, 0, reached.size(1)));
        if (LabelFeatures::travelAlong(path, schema_, settings_)) {
            if (!labels_)
                labels_.emplace(context_);
            features.slice(1, reached.size(1)).copy_(labels_->of(path));
        }
        return features;
    }

    Tensor learntFeatures(const MetaPath& path, const Rows& rows) override {
        return rowsOf(bagsOf(path), rows.host, context_.placement.device) * table(path);
    }

    /// Adagrad with one step size a row, which touches only the rows of the batch.
    void learn(const std::vector<PathGradient>& paths, const Rows& rows, double rateScale, NamedTensors&) override {
        for (const auto& [path, values] : paths) {
            const TransposedRows back = transposedRowsOf(bagsOf(*path), rows.host, context_.placement.device);
            const Tensor gradient = back.matrix * values;
            const Tensor& squares =
                context_.parameters.constant("squares/" + tableOf(*path), {table(*path).size(0)}, 0);
            const Tensor sums = squares.index_select(0, back.touched) +
                                at::linalg_vector_norm(gradient, 2, {1}).square_() / settings_.tableWidth;
            squares.index_copy_(0, back.touched, sums);
            const double floor = 1e-3 / static_cast<double>(rows.host.size());
            const Tensor steps = (sums + floor * floor).rsqrt_().mul_(-settings_.tableRate * rateScale);
            table(*path).index_add_(0, back.touched, gradient.mul_(steps.unsqueeze(1)));
        }
    }

private:
    [[nodiscard]] bool isBag(const MetaPath& path) const {
        return path.size() == 1 && schema_.types[endType(schema_, path)].featureWidth == 0 &&
               endType(schema_, path) != schema_.target;
    }

    /// It starts at zero, so a node that no training row reaches counts as absent.
    const Tensor& table(const MetaPath& path) {
        return context_.parameters.constant(tableOf(path),
                                            {schema_.types[endType(schema_, path)].count, settings_.tableWidth}, 0);
    }

    const SparseMatrix& bagsOf(const MetaPath& path) {
        const auto [entry, isNew] = bags_.try_emplace(path.front(), context_.task.graph.adjacency(path.front()));
        if (isNew)
            makeRowsUnitLength(entry->second);
        return entry->second;
    }

    NetworkContext context_;
    const Schema& schema_;
    const LtsSettings& settings_;
    std::map<int, Tensor> ofType_;
    std::map<int, SparseMatrix> bags_;
    std::optional<LabelFeatures> labels_;
};

} // namespace

std::unique_ptr<InputSource> standardisedInputs(const NetworkContext& context) {
    return std::make_unique<StandardisedInputs>(context);
}

} // namespace mps
