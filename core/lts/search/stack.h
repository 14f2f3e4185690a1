#pragma once

#include "core/data/graph/matrix.h"

namespace mps {

/// Of two paths that do about as well, the shorter is preferred.
inline double preferenceFor(size_t hops) {
    return std::pow(0.95, hops);
}

/// Combines the predictions of several paths, as a sum with weights that are not negative. A path's gain is the share
/// of the targets' squared error that it removes beside a set of others.
class Stack {
public:
    Stack(const DenseMatrix& targets, const std::vector<const DenseMatrix*>& predictions, std::vector<int> hops);

    /// By the places of the predictions.
    [[nodiscard]] double lossRemovedBy(std::vector<int> set) const;
    [[nodiscard]] double gainOf(int place, std::vector<int> beside) const;

    /// Moves places from `pool` to `set`, each time the one whose gain times its preference is greatest, until `set`
    /// has `most`, or no gain is more than chance would give to one of the paths of its length.
    void chooseGreedily(std::vector<int>& set, std::vector<int>& pool, size_t most) const;

private:
    /// Inner products in units of the targets' own, which stand last.
    Eigen::MatrixXd products_;
    std::vector<int> hops_;
    double rows_;
};

} // namespace mps
