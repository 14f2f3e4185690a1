#pragma once

#include "core/base/job.h"
#include "core/data/graph/labels.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// A linear support vector machine for each class against the rest. It minimises
///   ½‖w‖² + cost·Σᵢ max(0, 1 − yᵢ·wᵀxᵢ)²,  with a constant feature for the bias,
/// by coordinate descent on the dual, whose solution gives w = Σᵢ yᵢαᵢxᵢ.
struct LinearSvm {
    /// yᵢαᵢ, nodes by classes. It is far smaller than the weights, which the features give back.
    SparseMatrix dual;
    DenseMatrix scores; ///< Of the nodes asked for, by classes.
};

/// `features` has a row per node. The result does not depend on the number of threads.
LinearSvm fitLinearSvm(const RowSource& features, const Labels& labels, const std::vector<int>& training,
                       const std::vector<int>& scored, const Job& job, float cost = 1);

/// The weights of a dual solution, features by classes, with the bias in a last row. Those below `least` are left out.
SparseMatrix weightsOfDual(const RowSource& features, const SparseMatrix& dual, float least, const Job& job);
/// Of all rows, by the columns of such weights.
DenseMatrix linearScores(const RowSource& features, const SparseMatrix& weights);

} // namespace mps
