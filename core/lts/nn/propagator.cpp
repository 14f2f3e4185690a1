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
    : graph_(graph), device_(device), job_{{}, std::move(stop)} {}

const SparseOperator& Propagator::adjacency(int relation) const {
    if (!forward_.contains(relation))
        forward_[relation] = SparseOperator(rowNormalised(graph_.adjacency(relation)), device_);
    return forward_[relation];
}

const SparseOperator& Propagator::transposedAdjacency(int relation) {
    if (!backward_.contains(relation))
        backward_[relation] = SparseOperator(rowNormalised(graph_.adjacency(relation)).transpose(), device_);
    return backward_[relation];
}

Tensor Propagator::hop(int relation, const Tensor& values, at::ScalarType type) const {
    job_.throwIfStopped();
    return adjacency(relation).times(values, type);
}

Tensor Propagator::along(const MetaPath& hops, Tensor values) const {
    for (const int relation : hops | std::views::reverse)
        values = hop(relation, values);
    return values;
}

Tensor Propagator::features(const MetaPath& hops, int last, at::ScalarType type) const {
    const NodeType& source = graph_.schema().types[last];
    const int64_t rows = hops.empty() ? source.count : adjacency(hops.front()).rowCount();
    Tensor result = at::empty({rows, source.featureWidth}, at::dtype(type).device(device_));
    for (int64_t first = 0; first < source.featureWidth; first += columnsAtOnce) {
        const int64_t count = std::min(columnsAtOnce, source.featureWidth - first);
        const Tensor columns = denseColumns(graph_.features(last), source.count, first, count);
        result.narrow(1, first, count).copy_(along(hops, sendTo(device_, columns)));
    }
    return result;
}

} // namespace mps
