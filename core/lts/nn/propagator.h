#pragma once

#include "core/base/job.h"
#include "core/compute/sparse_operator.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/meta_path.h"

namespace mps {

/// Equation 2: X = A₁A₂…Aₕ F with row-normalised adjacencies, multiplied from the right, so that no product of
/// adjacencies is ever formed. Throws Cancelled between hops.
class Propagator {
public:
    Propagator(const Graph& graph, at::Device device, std::stop_token stop);

    /// Row-normalised.
    [[nodiscard]] const SparseOperator& adjacency(int relation) const;
    const SparseOperator& transposedAdjacency(int relation);

    /// A · values.
    [[nodiscard]] Tensor hop(int relation, const Tensor& values, at::ScalarType type = at::kFloat) const;
    [[nodiscard]] Tensor along(const MetaPath& hops, Tensor values) const;
    /// The features of the type `last`, carried back to the start of the hops that end there.
    [[nodiscard]] Tensor features(const MetaPath& hops, int last, at::ScalarType type) const;

    void throwIfStopped() const { job_.throwIfStopped(); }
    /// For the little that must still be computed after a stop.
    void ignoreStop() { job_.stop = {}; }

private:
    const Graph& graph_;
    at::Device device_;
    Job job_;

    mutable std::map<int, SparseOperator> forward_; ///< Made at first use, as a search adds relations.
    std::map<int, SparseOperator> backward_;
};

} // namespace mps
