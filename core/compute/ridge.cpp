#include "core/compute/ridge.h"

#include "core/compute/dense_product.h"

namespace mps {

MixedRows MixedRows::select(const std::vector<int>& rows) const {
    MixedRows chosen{dense.cols() > 0 ? DenseMatrix(dense(rows, Eigen::placeholders::all)) : DenseMatrix(),
                     SparseMatrix(std::ssize(rows), sparse.cols())};
    chosen.sparse.reserve(std::transform_reduce(rows.begin(), rows.end(), Eigen::Index{0}, std::plus<>(),
                                                [&](int row) { return sparse.row(row).nonZeros(); }));
    for (int place = 0; place < std::ssize(rows); ++place) {
        chosen.sparse.startVec(place);
        for (SparseMatrix::InnerIterator entry(sparse, rows[place]); entry; ++entry)
            chosen.sparse.insertBack(place, entry.col()) = entry.value();
    }
    chosen.sparse.finalize();
    return chosen;
}

MixedRows MixedRows::followedBy(const MixedRows& more) const {
    SparseRows both;
    both.append(sparse);
    both.append(more.sparse);
    MixedRows joined{DenseMatrix(size() + more.size(), dense.cols()), both.finish(static_cast<int>(sparse.cols()))};
    joined.dense.topRows(dense.rows()) = dense;
    joined.dense.bottomRows(more.dense.rows()) = more.dense;
    return joined;
}

Ridge Ridge::fit(const MixedRows& rows, const DenseMatrix& targets, const Settings& settings, const Job& job) {
    const MixedRows transposed{rows.dense.transpose(), rows.sparse.transpose()};
    const auto weightsOf = [&](const DenseMatrix& dual) {
        return Ridge{rows.dense.size() > 0 ? times(transposed.dense, DenseMatrix(settings.denseWeight * dual))
                                           : DenseMatrix(),
                     times(transposed.sparse, DenseMatrix(settings.sparseWeight * dual))};
    };
    constexpr float tiny = 1e-20F;
    DenseMatrix dual = DenseMatrix::Zero(targets.rows(), targets.cols());
    DenseMatrix residual = targets;
    DenseMatrix direction = targets;
    Eigen::ArrayXf squares = residual.colwise().squaredNorm().transpose();
    for (int done = 0; done < settings.steps && squares.sum() > 1e-8F; ++done) {
        job.throwIfStopped();
        const DenseMatrix image = weightsOf(direction)(rows) + settings.penalty * direction;
        const Eigen::VectorXf step =
            squares / (direction.cwiseProduct(image).colwise().sum().transpose().array() + tiny);
        dual += direction * step.asDiagonal();
        residual -= image * step.asDiagonal();
        const Eigen::ArrayXf before = std::exchange(squares, residual.colwise().squaredNorm().transpose());
        direction = residual + direction * Eigen::VectorXf(squares / (before + tiny)).asDiagonal();
    }
    return weightsOf(dual);
}

DenseMatrix Ridge::operator()(const MixedRows& rows) const {
    DenseMatrix result = times(rows.sparse, ofSparse);
    if (ofDense.size() > 0 && rows.size() > 0)
        result += times(rows.dense, ofDense);
    return result;
}

} // namespace mps
