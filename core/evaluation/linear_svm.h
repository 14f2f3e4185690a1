#pragma once

#include "core/base/job.h"
#include "core/data/graph/labels.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// A linear support vector machine for each class against the rest. It minimises
///   ½‖w‖² + Σᵢ max(0, 1 − yᵢ·wᵀxᵢ)²,  with a constant feature for the bias,
/// by coordinate descent on the dual, whose solution gives w = Σᵢ yᵢαᵢxᵢ.
struct LinearSvm {
    /// yᵢαᵢ, nodes by classes. It is far smaller than the weights, which the features give back.
    SparseMatrix dual;
    DenseMatrix scores; ///< Of the nodes asked for, by classes.
};

/// `features` has a row per node. The result does not depend on the number of threads.
LinearSvm fitLinearSvm(const SparseMatrix& features, const Labels& labels, const std::vector<int>& training,
                       const std::vector<int>& scored, const Job& job);

/// The scores of any nodes, from a stored dual solution.
DenseMatrix scoreLinearSvm(const SparseMatrix& features, const SparseMatrix& dual, const std::vector<int>& scored);

} // namespace mps
