#include "core/compute/row_copy.h"
#include "core/lts/nn/adagrad.h"
#include "core/lts/nn/type_features.h"

namespace mps {
namespace {

class StandardisedInputs : public InputSource {
public:
    explicit StandardisedInputs(const NetworkContext& context) : context_(context), layout_(context.layout()) {}

    const SparseOperator& firstHop(const MetaPath& path) override {
        if (!layout_.isLearnt(path))
            return context_.propagator.adjacency(path.front());
        if (!bags_.contains(path.front()))
            bags_.try_emplace(path.front(), bagsOver(context_.task.graph, path.front()), context_.placement.device);
        return bags_.at(path.front());
    }

    [[nodiscard]] bool makesUnitLength(const MetaPath& path) const override { return !layout_.isLearnt(path); }

    Tensor fixedValues(const MetaPath& path) override {
        const Tensor centred = centredAtNeighbours(path);
        if (layout_.stopsAtNeighbours(path))
            return centred.to(context_.placement.storageType);
        return path.empty() ? unitLongRows(centred).to(context_.placement.storageType)
                            : firstHop(path).times(centred, context_.placement.storageType, /*makesUnitLength=*/true);
    }

    Tensor valuesAtNeighbours(const MetaPath& path) override {
        return layout_.isLearnt(path) ? table(path) : centredAtNeighbours(path);
    }

    /// In units of the rounding error too.
    Tensor ownFeatureMap() override { return 1e6 * standardisingMap(context_, layout_.schema.target); }

    /// A table starts at zero, so a node that no training row reaches counts as absent.
    Tensor table(const MetaPath& path) override {
        const int nodes = layout_.schema.types[endType(layout_.schema, path)].count;
        return context_.parameters.constant(tableName(path), {nodes, layout_.settings.tableWidth}, 0);
    }

    [[nodiscard]] std::string tableName(const MetaPath& path) const override {
        return "bag/" + std::to_string(path.front());
    }

    Tensor learntValues(const MetaPath& path) override { return table(path); }

    void learn(const std::vector<PathGradient>& paths, size_t batchRows, double rateScale, NamedTensors&) override {
        for (const auto& [path, nodes, values] : paths) {
            const Tensor own = table(*path);
            const Tensor squares = context_.parameters.constant(squaresPrefix + tableName(*path), {own.size(0)}, 0);
            RowAdagrad(own, squares, layout_.settings.tableRate * rateScale, batchRows).stepOnCpu(nodes, values);
        }
    }

private:
    /// Long paths average so much that only their departure from the targets' mean tells nodes apart. It is given in
    /// units of its rounding error, and is zero for a neighbour that leads nowhere.
    Tensor centredAtNeighbours(const MetaPath& path) {
        const int type = endType(layout_.schema, path);
        if (!ofType_.contains(type))
            ofType_.emplace(type, standardisedFeatures(context_, type));
        const Tensor reached = context_.propagator.along(path.empty() ? path : afterFirstHop(path), ofType_.at(type));
        const Tensor isReached = (at::linalg_vector_norm(reached, 2, {1}, true) > 0).to(at::kFloat);
        Tensor weights = path.empty() ? isReached : isReached * shareOfTargets(path.front());
        if (const int known = context_.task.knownNodesOf(type); path.empty() && known < weights.size(0))
            weights = at::constant_pad_nd(weights.narrow(0, 0, known), {0, 0, 0, weights.size(0) - known});
        const Tensor mean = weights.t().mm(reached) / weights.sum().clamp_min(1e-20);
        return at::addcmul(reached, isReached, mean, -1).div_(1e-4 * mean.norm() + 1e-12);
    }

    /// How much each neighbour counts in the sum over all targets.
    const Tensor& shareOfTargets(int relation) {
        Tensor& shares = shares_[relation];
        if (!shares.defined()) {
            const SparseMatrix links = rowNormalised(
                context_.task.graph.adjacency(relation).topRows(context_.task.knownNodesOf(layout_.schema.target)));
            const Eigen::VectorXf sums =
                (links.cast<double>().transpose() * Eigen::VectorXd::Ones(links.rows())).cast<float>();
            shares =
                upload<float>({sums.data(), static_cast<size_t>(sums.size())}, context_.placement.device).unsqueeze(1);
        }
        return shares;
    }

    NetworkContext context_;
    PathLayout layout_;
    std::map<int, Tensor> ofType_;
    std::map<int, Tensor> shares_;
    std::map<int, SparseOperator> bags_;
};

} // namespace

SparseMatrix bagsOver(const Graph& graph, int relation) {
    SparseMatrix bags = graph.adjacency(relation);
    makeRowsUnitLength(bags);
    return bags;
}

std::unique_ptr<InputSource> standardisedInputs(const NetworkContext& context) {
    return std::make_unique<StandardisedInputs>(context);
}

} // namespace mps
