#pragma once

#include "core/base/job.h"
#include "core/spectral/factor.h"

namespace mps {

using NodeGroups = std::vector<std::vector<int>>;

/// The graph that a meta-graph draws between the target nodes: A = (W + Wᵀ)/2 less its diagonal, where W is a product
/// of factors. It is applied factor by factor, and never formed.
class Projection {
public:
    Projection(std::vector<Factor> factors, const Allowance& allowance, const Job& job);

    [[nodiscard]] int size() const { return static_cast<int>(diagonal_.size()); }
    /// The instances that lead from each node to itself, which A leaves out.
    [[nodiscard]] const Eigen::VectorXd& diagonal() const { return diagonal_; }
    /// (A + diagonal) · values.
    [[nodiscard]] Eigen::VectorXd walk(const Eigen::VectorXd& values) const;

    /// Largest first, isolated nodes included.
    [[nodiscard]] NodeGroups components() const;
    /// Equal numbers for nodes that have the same links to all others.
    [[nodiscard]] std::vector<int> twinClasses() const;
    /// The graph between these nodes, numbered in their order.
    [[nodiscard]] Projection among(const std::vector<int>& nodes) const;

private:
    Projection() = default;

    std::vector<Factor> factors_;
    Eigen::VectorXd diagonal_;
    std::vector<uint64_t> signatures_; ///< A hash of where each node's walks stand half way.
    bool isSymmetric_ = true;
};

} // namespace mps
