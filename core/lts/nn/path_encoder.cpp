#include "core/lts/nn/path_encoder.h"

namespace mps {
namespace {

std::string encoderName(int path) {
    return "encoder/" + std::to_string(path);
}

std::string tableName(int type) {
    return "table/" + std::to_string(type);
}

MetaPath afterFirstHop(const MetaPath& path) {
    return {path.begin() + 1, path.end()};
}

void accumulate(Tensor& sum, const Tensor& term) {
    if (sum.defined())
        sum += term;
    else
        sum = term;
}

} // namespace

PathEncoder::PathEncoder(const Schema& schema, const std::vector<MetaPath>& candidates, const LtsSettings& settings,
                         Placement placement, Propagator& propagator, Parameters& parameters)
    : schema_(schema), candidates_(candidates), settings_(settings), placement_(placement), propagator_(propagator),
      parameters_(parameters), cache_(static_cast<size_t>(settings.featureBudgetMb) * 1'000'000) {}

bool PathEncoder::isLearnt(int path) const {
    return schema_.types[endType(schema_, candidates_[path])].featureWidth == 0;
}

int64_t PathEncoder::width(int path) const {
    return isLearnt(path) ? settings_.tableWidth : schema_.types[endType(schema_, candidates_[path])].featureWidth;
}

const Tensor& PathEncoder::table(int type) {
    return parameters_.normal(tableName(type), {schema_.types[type].count, settings_.tableWidth}, 0.1);
}

const Tensor& PathEncoder::propagatedTable(const MetaPath& suffix, int type) {
    if (suffix.empty())
        return table(type);
    if (!propagated_.contains(suffix))
        propagated_.emplace(suffix, propagator_.hop(suffix.front(), propagatedTable(afterFirstHop(suffix), type)));
    return propagated_.at(suffix);
}

Tensor PathEncoder::featuresOf(int path, const Rows& rows) {
    const MetaPath& hops = candidates_[path];
    if (!isLearnt(path))
        return cache_.get(path, [&] { return propagator_.features(hops, placement_.activationType); })
            .index_select(0, rows.onDevice);
    const int type = endType(schema_, hops);
    if (hops.empty())
        return table(type).index_select(0, rows.onDevice);
    return rowsOf(propagator_.adjacency(hops.front()), rows.host, placement_.device) *
           propagatedTable(afterFirstHop(hops), type);
}

PathEncoder::Trace PathEncoder::forward(const PathMix& mix, const Rows& rows) {
    Trace trace;
    int64_t totalWidth = 0;
    for (const bool learnt : {true, false}) {
        for (size_t i = 0; i < mix.paths.size(); ++i) {
            if (isLearnt(mix.paths[i]) == learnt) {
                trace.mix.paths.push_back(mix.paths[i]);
                trace.mix.weights.push_back(mix.weights[i]);
                totalWidth += width(mix.paths[i]);
            }
        }
    }
    trace.features = at::empty({std::ssize(rows.host), totalWidth}, placement_.activations());
    trace.weights = at::empty({totalWidth, settings_.hiddenWidth}, placement_.activations());
    int64_t offset = 0;
    for (size_t i = 0; i < trace.mix.paths.size(); ++i) {
        const int path = trace.mix.paths[i];
        const Tensor& encoder = parameters_.linear(encoderName(path), width(path), settings_.hiddenWidth);
        trace.features.narrow(1, offset, width(path)).copy_(featuresOf(path, rows));
        trace.weights.narrow(0, offset, width(path)).copy_(encoder * trace.mix.weights[i]);
        offset += width(path);
    }
    trace.encoding = trace.features.mm(trace.weights);
    return trace;
}

void PathEncoder::backward(const Trace& trace, const Rows& rows, const Tensor& gradient, NamedTensors& gradients) {
    forgetPropagatedTables();
    const Tensor stacked = trace.features.t().mm(gradient).to(at::kFloat);
    std::vector<int> learnt;
    int64_t offset = 0;
    for (size_t i = 0; i < trace.mix.paths.size(); ++i) {
        const int path = trace.mix.paths[i];
        gradients[encoderName(path)] = stacked.narrow(0, offset, width(path)).mul_(trace.mix.weights[i]);
        offset += width(path);
        if (isLearnt(path))
            learnt.push_back(path);
    }
    if (!learnt.empty())
        backwardToTables(learnt, rows,
                         gradient.mm(trace.weights.narrow(0, 0, std::ssize(learnt) * settings_.tableWidth).t()),
                         gradients);
}

void PathEncoder::backwardToTables(const std::vector<int>& paths, const Rows& rows, const Tensor& gradient,
                                   NamedTensors& gradients) {
    // Gradients wait at the suffix that they have reached. Going on with the longest first lets paths that end
    // alike share the rest of the way.
    const auto longerFirst = [](const MetaPath& a, const MetaPath& b) {
        return a.size() != b.size() ? a.size() > b.size() : a < b;
    };
    std::map<MetaPath, Tensor, decltype(longerFirst)> waiting;
    const auto sumAt = [&](const MetaPath& suffix, int type) -> Tensor& {
        return suffix.empty() ? gradients[tableName(type)] : waiting[suffix];
    };
    const auto addRows = [&](Tensor& sum, int type, const Tensor& numbers, const Tensor& values) {
        if (!sum.defined())
            sum = at::zeros({schema_.types[type].count, settings_.tableWidth}, placement_.floats());
        sum.index_add_(0, numbers, values);
    };

    for (int64_t i = 0; i < std::ssize(paths); ++i) {
        const MetaPath& hops = candidates_[paths[i]];
        const Tensor own = gradient.narrow(1, i * settings_.tableWidth, settings_.tableWidth).to(at::kFloat);
        if (hops.empty()) {
            addRows(sumAt(hops, schema_.target), schema_.target, rows.onDevice, own);
            continue;
        }
        const int reached = schema_.relations[hops.front()].target;
        const TransposedRows back = transposedRowsOf(propagator_.adjacency(hops.front()), rows.host, placement_.device);
        addRows(sumAt(afterFirstHop(hops), reached), reached, back.touched, back.matrix * own);
    }
    while (!waiting.empty()) {
        const auto next = waiting.extract(waiting.begin());
        const int relation = next.key().front();
        accumulate(sumAt(afterFirstHop(next.key()), schema_.relations[relation].target),
                   propagator_.hopBack(relation, next.mapped()));
    }
}

std::vector<std::string> PathEncoder::weightNames(const std::vector<int>& paths) const {
    std::vector<std::string> names;
    for (const int path : paths) {
        names.push_back(encoderName(path));
        if (isLearnt(path))
            names.push_back(tableName(endType(schema_, candidates_[path])));
    }
    return names;
}

} // namespace mps
