#include "core/lts/nn/propagator.h"

#include <ranges>

namespace mps {
namespace {

/// Wide features travel a few columns at a time, which bounds the memory of the steps in between.
constexpr int64_t columnsAtOnce = 256;

Tensor denseColumns(const Features& features, int64_t rows, int64_t first, int64_t count) {
    const Tensor tensor = at::empty({rows, count});
    Eigen::Map<DenseMatrix> columns(tensor.data_ptr<float>(), rows, count);
    if (const auto* dense = std::get_if<DenseMatrix>(&features))
        columns = dense->middleCols(first, count);
    else
        columns = std::get<SparseMatrix>(features).middleCols(first, count);
    return tensor;
}

} // namespace

Propagator::Propagator(const Graph& graph, at::Device device, std::stop_token stop)
    : graph_(graph), device_(device), job_{{}, std::move(stop)} {
    for (int relation = 0; relation < std::ssize(graph.schema().relations); ++relation) {
        adjacencies_.push_back(rowNormalised(graph.adjacency(relation)));
        forward_.emplace_back(adjacencies_.back(), device);
    }
}

Tensor Propagator::hop(int relation, const Tensor& values) const {
    job_.throwIfStopped();
    return forward_[relation] * values;
}

Tensor Propagator::hopBack(int relation, const Tensor& values) {
    job_.throwIfStopped();
    if (!backward_.contains(relation))
        backward_[relation] = SparseOperator(adjacencies_[relation].transpose(), device_);
    return backward_[relation] * values;
}

Tensor Propagator::along(const MetaPath& path, Tensor values) const {
    for (const int relation : path | std::views::reverse)
        values = hop(relation, values);
    return values;
}

Tensor Propagator::features(const MetaPath& path, at::ScalarType type) const {
    const Schema& schema = graph_.schema();
    const int last = endType(schema, path);
    const int64_t width = schema.types[last].featureWidth;
    const Tensor result = at::empty({schema.types[schema.target].count, width}, at::dtype(type).device(device_));
    for (int64_t first = 0; first < width; first += columnsAtOnce) {
        const int64_t count = std::min(columnsAtOnce, width - first);
        const Tensor columns = denseColumns(graph_.features(last), schema.types[last].count, first, count);
        result.narrow(1, first, count).copy_(along(path, columns.to(device_)));
    }
    return result;
}

} // namespace mps
