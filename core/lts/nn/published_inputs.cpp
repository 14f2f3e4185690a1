#include "core/compute/row_copy.h"
#include "core/lts/nn/path_inputs.h"

namespace mps {
namespace {

std::string nameOfTable(int type) {
    return "table/" + std::to_string(type);
}

class PublishedInputs : public InputSource {
public:
    explicit PublishedInputs(const NetworkContext& context)
        : context_(context), schema_(context.schema()), tableWidth_(context.task.settings.tableWidth) {}

    const SparseOperator& firstHop(const MetaPath& path) override {
        return context_.propagator.adjacency(path.front());
    }
    [[nodiscard]] bool makesUnitLength(const MetaPath&) const override { return false; }

    Tensor fixedValues(const MetaPath& path) override {
        return context_.propagator.features(context_.layout().stopsAtNeighbours(path) ? afterFirstHop(path) : path,
                                            endType(schema_, path), context_.placement.storageType);
    }

    Tensor valuesAtNeighbours(const MetaPath& path) override {
        return context_.layout().isLearnt(path)
                   ? learntValues(path)
                   : context_.propagator.features(afterFirstHop(path), endType(schema_, path), at::kFloat);
    }

    Tensor ownFeatureMap() override {
        const int64_t width = schema_.types[schema_.target].featureWidth;
        return at::eye(width + 1, width, context_.placement.floats());
    }

    Tensor learntValues(const MetaPath& path) override {
        return propagatedTable(path.empty() ? path : afterFirstHop(path), endType(schema_, path));
    }

    [[nodiscard]] std::string tableName(const MetaPath& path) const override {
        return nameOfTable(endType(schema_, path));
    }

    Tensor table(const MetaPath& path) override { return propagatedTable({}, endType(schema_, path)); }

    void learn(const std::vector<PathGradient>& paths, size_t, double, NamedTensors& gradients) override {
        forgetTables();
        // Gradients wait at the suffix that they have reached. Going on with the longest first lets paths that end
        // alike share the rest of the way.
        const auto longerFirst = [](const MetaPath& a, const MetaPath& b) {
            return a.size() != b.size() ? a.size() > b.size() : a < b;
        };
        std::map<MetaPath, Tensor, decltype(longerFirst)> waiting;
        const auto sumAt = [&](const MetaPath& suffix, int type) -> Tensor& {
            return suffix.empty() ? gradients[nameOfTable(type)] : waiting[suffix];
        };
        for (const PathGradient& gradient : paths) {
            const MetaPath& path = *gradient.path;
            const int reached = path.empty() ? schema_.target : schema_.relations[path.front()].target;
            Tensor& sum = sumAt(path.empty() ? path : afterFirstHop(path), reached);
            if (!sum.defined())
                sum = at::zeros({schema_.types[reached].count, tableWidth_},
                                path.size() > 1 ? context_.placement.stored() : context_.placement.floats());
            copyRows({.targetRows = gradient.nodes, .adds = true}, gradient.values, sum);
        }
        while (!waiting.empty()) {
            context_.propagator.throwIfStopped();
            const auto next = waiting.extract(waiting.begin());
            const int relation = next.key().front();
            const SparseOperator& back = context_.propagator.transposedAdjacency(relation);
            Tensor& sum = sumAt(afterFirstHop(next.key()), schema_.relations[relation].target);
            if (sum.defined())
                copyRows({.links = &back, .adds = true}, next.mapped(), sum);
            else
                sum = back.times(next.mapped(), next.key().size() > 1 ? context_.placement.storageType : at::kFloat);
        }
    }

    void forgetTables() override { propagated_.clear(); }

private:
    const Tensor& propagatedTable(const MetaPath& suffix, int type) {
        if (suffix.empty())
            return context_.parameters.normal(nameOfTable(type), {schema_.types[type].count, tableWidth_}, 0.1);
        if (!propagated_.contains(suffix))
            propagated_.emplace(suffix,
                                context_.propagator.hop(suffix.front(), propagatedTable(afterFirstHop(suffix), type),
                                                        context_.placement.storageType));
        return propagated_.at(suffix);
    }

    NetworkContext context_;
    const Schema& schema_;
    int64_t tableWidth_;
    std::map<MetaPath, Tensor> propagated_; ///< By the last hops of a path, which several paths may share.
};

} // namespace

std::unique_ptr<InputSource> publishedInputs(const NetworkContext& context) {
    return std::make_unique<PublishedInputs>(context);
}

} // namespace mps
