#pragma once

#include "core/data/graph/matrix.h"

namespace mps {

/// The eigendecomposition MᵀM = V Λ Vᵀ of a matrix M. The columns of V are M's right singular vectors, and where M is
/// centred they are the axes of its principal components. M V Λ^(−1/2) has orthonormal columns that span M's.
class PrincipalAxes {
public:
    static PrincipalAxes of(const DenseMatrix& rows);
    /// Only the lower triangle of MᵀM is read.
    static PrincipalAxes ofGram(const DenseMatrix& gram);

    // Strongest first. A direction that is only rounding error is zero.
    /// The first `count` columns of V.
    [[nodiscard]] DenseMatrix leading(Eigen::Index count) const;
    /// V Λ^(−1/2).
    [[nodiscard]] DenseMatrix whitening() const;

private:
    Eigen::MatrixXd axes_;
    Eigen::ArrayXd strengths_;
};

} // namespace mps
