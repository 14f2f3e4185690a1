#pragma once

#include "core/base/job.h"

#include <Eigen/Core>

#include <functional>

namespace mps {

using SymmetricOperator = std::function<Eigen::VectorXd(const Eigen::VectorXd&)>;

struct Eigenpairs {
    Eigen::VectorXd values; ///< Descending.
    Eigen::MatrixXd vectors;
    bool hasConverged = true; ///< Otherwise these are the pairs that did, and greater ones may be missing.
};

/// The greatest eigenpairs of an operator with its spectrum in [−1, 1], other than `known`, whose eigenvalue is 1.
///
/// A small problem is solved densely, and any other by ARPACK's restarted Lanczos method. That can overlook copies of
/// a repeated eigenvalue, so what it finds is deflated and the search is repeated until nothing greater turns up.
Eigenpairs greatestEigenpairs(const SymmetricOperator& apply, const Eigen::VectorXd& known, int count, int restarts,
                              const Job& job);

} // namespace mps
