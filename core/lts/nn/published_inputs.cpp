#include "core/lts/nn/path_inputs.h"

namespace mps {
namespace {

std::string tableName(int type) {
    return "table/" + std::to_string(type);
}

MetaPath afterFirstHop(const MetaPath& path) {
    return {path.begin() + 1, path.end()};
}

class PublishedInputs : public InputSource {
public:
    explicit PublishedInputs(const NetworkContext& context)
        : context_(context), schema_(context.schema()), tableWidth_(context.task.settings.tableWidth) {}

    [[nodiscard]] int64_t width(const MetaPath& path) const override {
        const int own = schema_.types[endType(schema_, path)].featureWidth;
        return own > 0 ? own : tableWidth_;
    }

    [[nodiscard]] std::string tableOf(const MetaPath& path) const override {
        const int type = endType(schema_, path);
        return schema_.types[type].featureWidth > 0 ? "" : tableName(type);
    }

    Tensor fixedFeatures(const MetaPath& path) override {
        return context_.propagator.features(path, context_.placement.activationType);
    }

    Tensor learntFeatures(const MetaPath& path, const Rows& rows) override {
        const int type = endType(schema_, path);
        if (path.empty())
            return propagatedTable(path, type).index_select(0, rows.onDevice);
        return rowsOf(context_.propagator.adjacency(path.front()), rows.host, context_.placement.device) *
               propagatedTable(afterFirstHop(path), type);
    }

    void learn(const std::vector<PathGradient>& paths, const Rows& rows, double, NamedTensors& gradients) override {
        forgetTables();
        // Gradients wait at the suffix that they have reached. Going on with the longest first lets paths that end
        // alike share the rest of the way.
        const auto longerFirst = [](const MetaPath& a, const MetaPath& b) {
            return a.size() != b.size() ? a.size() > b.size() : a < b;
        };
        std::map<MetaPath, Tensor, decltype(longerFirst)> waiting;
        const auto sumAt = [&](const MetaPath& suffix, int type) -> Tensor& {
            return suffix.empty() ? gradients[tableName(type)] : waiting[suffix];
        };
        for (const auto& [path, values] : paths) {
            if (path->empty()) {
                addRows(sumAt(*path, schema_.target), schema_.target, rows.onDevice, values);
                continue;
            }
            const int reached = schema_.relations[path->front()].target;
            const TransposedRows back =
                transposedRowsOf(context_.propagator.adjacency(path->front()), rows.host, context_.placement.device);
            addRows(sumAt(afterFirstHop(*path), reached), reached, back.touched, back.matrix * values);
        }
        while (!waiting.empty()) {
            const auto next = waiting.extract(waiting.begin());
            const int relation = next.key().front();
            const Tensor term = context_.propagator.hopBack(relation, next.mapped());
            Tensor& sum = sumAt(afterFirstHop(next.key()), schema_.relations[relation].target);
            sum = sum.defined() ? sum.add_(term) : term;
        }
    }

    void forgetTables() override { propagated_.clear(); }

private:
    const Tensor& propagatedTable(const MetaPath& suffix, int type) {
        if (suffix.empty())
            return context_.parameters.normal(tableName(type), {schema_.types[type].count, tableWidth_}, 0.1);
        if (!propagated_.contains(suffix))
            propagated_.emplace(suffix,
                                context_.propagator.hop(suffix.front(), propagatedTable(afterFirstHop(suffix), type)));
        return propagated_.at(suffix);
    }

    void addRows(Tensor& sum, int type, const Tensor& numbers, const Tensor& values) const {
        if (!sum.defined())
            sum = at::zeros({schema_.types[type].count, tableWidth_}, context_.placement.floats());
        sum.index_add_(0, numbers, values);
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
