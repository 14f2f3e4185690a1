#include "core/messages/embedding.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <Eigen/Eigenvalues>

namespace mps {
namespace {

constexpr int spareColumns = 12;
constexpr int iterations = 4;
/// Directions weaker than this, relative to the strongest, are rounding error.
constexpr double negligible = 1e-7;

/// The eigenvectors of MᵀM, strongest first, optionally scaled so that M times them is orthonormal.
DenseMatrix principalAxes(const DenseMatrix& matrix, bool whiten) {
    Eigen::MatrixXf gram = Eigen::MatrixXf::Zero(matrix.cols(), matrix.cols());
    gram.selfadjointView<Eigen::Lower>().rankUpdate(matrix.transpose());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(gram.cast<double>());
    const Eigen::ArrayXd strength = solver.eigenvalues();
    const Eigen::ArrayXd scale = whiten ? strength.abs().rsqrt().eval() : Eigen::ArrayXd::Ones(strength.size()).eval();
    const Eigen::VectorXd kept = (strength > negligible * strength.maxCoeff()).select(scale, 0);
    return (solver.eigenvectors() * kept.asDiagonal()).rowwise().reverse().cast<float>();
}

} // namespace

DenseMatrix fitWordVectors(const SparseMatrix& weights, int width, const Job& job) {
    DenseMatrix vectors = DenseMatrix::Zero(weights.cols(), width);
    if (weights.nonZeros() == 0)
        return vectors;

    Random random(0);
    DenseMatrix basis(weights.cols(), std::min<Eigen::Index>(width + spareColumns, weights.cols()));
    for (float& value : std::span(basis.data(), basis.size()))
        value = static_cast<float>(random.uniform() - 0.5);
    const SparseMatrix transposed = weights.transpose();
    for (int iteration = 0; iteration < iterations; ++iteration) {
        job.report(Text::tr("Learning the text embedding"), static_cast<double>(iteration) / iterations);
        const DenseMatrix projected = weights * basis;
        const DenseMatrix stretched = transposed * projected;
        basis = stretched * principalAxes(stretched, true);
    }
    const Eigen::Index found = std::min<Eigen::Index>(width, basis.cols());
    vectors.leftCols(found) = basis * principalAxes(weights * basis, false).leftCols(found);
    return vectors;
}

DenseMatrix embed(const SparseMatrix& weights, const DenseMatrix& wordVectors) {
    DenseMatrix embedded = weights * wordVectors;
    makeRowsUnitLength(embedded);
    return embedded;
}

} // namespace mps
