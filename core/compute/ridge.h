#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// Rows that have dense and sparse columns. Either part may have none.
struct MixedRows {
    DenseMatrix dense;
    SparseMatrix sparse;

    [[nodiscard]] Eigen::Index size() const { return sparse.rows(); }
    [[nodiscard]] MixedRows select(const std::vector<int>& rows) const;
    [[nodiscard]] MixedRows followedBy(const MixedRows& more) const;
};

/// Ridge regression: the weights B that minimise ‖FB − Y‖² + λ‖B‖². They are B = FᵀA, where conjugate gradients solve
/// (FFᵀ + λ)A = Y for each column of Y.
struct Ridge {
    struct Settings {
        float penalty = 1;
        int steps = 10;
        float denseWeight = 1; ///< What the dense part's inner products count for in FFᵀ.
        float sparseWeight = 1;
    };

    DenseMatrix ofDense;
    DenseMatrix ofSparse;

    static Ridge fit(const MixedRows& rows, const DenseMatrix& targets, const Settings& settings, const Job& job);

    [[nodiscard]] DenseMatrix operator()(const MixedRows& rows) const;
};

} // namespace mps
