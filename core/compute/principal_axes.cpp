#include "core/compute/principal_axes.h"

#include "core/compute/dense_product.h"

#include <Eigen/Eigenvalues>

namespace mps {

PrincipalAxes PrincipalAxes::of(const DenseMatrix& rows) {
    return ofGram(gramOf(rows));
}

PrincipalAxes PrincipalAxes::ofGram(const DenseMatrix& gram) {
    constexpr double negligible = 1e-7;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(gram.cast<double>());
    PrincipalAxes found;
    found.strengths_ = solver.eigenvalues().reverse();
    found.axes_ = solver.eigenvectors().rowwise().reverse();
    for (Eigen::Index axis = 0; axis < found.strengths_.size(); ++axis)
        if (found.strengths_[axis] <= negligible * found.strengths_[0])
            found.axes_.col(axis).setZero();
    return found;
}

DenseMatrix PrincipalAxes::leading(Eigen::Index count) const {
    return axes_.leftCols(std::min(count, axes_.cols())).cast<float>();
}

DenseMatrix PrincipalAxes::whitening() const {
    return (axes_ * strengths_.max(1e-300).rsqrt().matrix().asDiagonal()).cast<float>();
}

} // namespace mps
