#pragma once

#include "core/spectral/lanczos.h"

namespace mps {

/// p(x) = T_d((x − centre) / radius), a Chebyshev polynomial of odd degree d. It stays within [−1, 1] on the unwanted
/// part of a spectrum and rises steeply beyond, so p(A) has the same greatest eigenvectors as A, but far apart. The
/// default is p(x) = x.
struct ChebyshevFilter {
    int degree = 1;
    double centre = 0;
    double radius = 1;

    /// One that most likely lifts over `count` eigenvalues of the operator above 1, besides that of `known`.
    static ChebyshevFilter lifting(const SymmetricOperator& apply, const Eigen::VectorXd& known, int count);
    /// p(A) · values.
    [[nodiscard]] Eigen::VectorXd times(const SymmetricOperator& apply, const Eigen::VectorXd& values) const;
};

} // namespace mps
