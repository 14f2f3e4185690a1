#include "core/features/embedding.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/compute/dense_product.h"
#include "core/compute/principal_axes.h"

namespace mps {
namespace {

constexpr int spareColumns = 12;
constexpr int iterations = 4;

} // namespace

DenseMatrix fitWordVectors(const SparseMatrix& weights, int width, const Job& job) {
    DenseMatrix vectors = DenseMatrix::Zero(weights.cols(), width);
    if (weights.nonZeros() == 0 || width == 0)
        return vectors;

    Random random(0);
    DenseMatrix basis(weights.cols(), std::min<Eigen::Index>(width + spareColumns, weights.cols()));
    for (float& value : std::span(basis.data(), basis.size()))
        value = static_cast<float>(random.uniform() - 0.5);
    const SparseMatrix transposed = weights.transpose();
    for (int iteration = 0; iteration < iterations; ++iteration) {
        job.report(Text::tr("Learning the text embedding"), static_cast<double>(iteration) / iterations);
        const DenseMatrix stretched = times(transposed, times(weights, basis));
        basis = times(stretched, PrincipalAxes::of(stretched).whitening());
    }
    const Eigen::Index found = std::min<Eigen::Index>(width, basis.cols());
    vectors.leftCols(found) = times(basis, PrincipalAxes::of(times(weights, basis)).leading(found));
    return vectors;
}

DenseMatrix embed(const SparseMatrix& weights, const DenseMatrix& wordVectors) {
    DenseMatrix embedded = times(weights, wordVectors);
    makeRowsUnitLength(embedded);
    return embedded;
}

} // namespace mps
