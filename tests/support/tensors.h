#pragma once

#include "core/compute/row_copy.h"
#include "core/lts/nn/path_encoder.h"

namespace mps {

inline Tensor tensorOf(const DenseMatrix& matrix) {
    return upload<float>({matrix.data(), static_cast<size_t>(matrix.size())}, at::kCPU)
        .view({matrix.rows(), matrix.cols()});
}

/// The greatest difference, relative to the greatest expected value.
inline double errorBetween(const Tensor& actual, const Tensor& expected) {
    TORCH_CHECK(actual.sizes() == expected.sizes());
    return ((actual.to(at::kDouble) - expected.to(at::kDouble)).abs().max() / expected.abs().max().clamp_min(1e-6))
        .item<double>();
}

/// A₁A₂…Aₕ as one dense matrix, multiplied from the left.
inline Tensor densePathMatrix(const Graph& graph, const MetaPath& path) {
    Tensor product = at::eye(graph.schema().types[graph.schema().target].count);
    for (const int relation : path) {
        const Tensor adjacency = tensorOf(graph.adjacency(relation));
        product = product.mm(adjacency / adjacency.sum(1, true).clamp_min(1e-30));
    }
    return product;
}

inline Tensor denseFeatures(const Graph& graph, int type) {
    if (const auto* sparse = std::get_if<SparseMatrix>(&graph.features(type)))
        return tensorOf(*sparse);
    return tensorOf(std::get<DenseMatrix>(graph.features(type)));
}

/// The shared parts of a network, in float32 on the CPU.
struct TestNetwork {
    explicit TestNetwork(const TrainingTask& task, const ComputeDevice& device = {})
        : parameters(1, at::kCPU), propagator(task.graph, at::kCPU, {}),
          context{task, Placement(device), parameters, propagator} {}

    Parameters parameters;
    Propagator propagator;
    NetworkContext context;
};

} // namespace mps
