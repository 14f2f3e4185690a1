#pragma once

#include "core/data/graph/labels.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// From how strongly a row's best class is supported to the chance that it is right, and to whether the row belongs
/// to any known class at all.
struct Confidence {
    double slope = 0;
    double offset = 0;
    double leastKnown = 0; ///< All but a twentieth of the validation rows have this much support.

    /// Platt's logistic fit on validation rows. Their `weights`, if any, have a mean of 1.
    static Confidence fit(const std::vector<double>& supports, const std::vector<bool>& isRight,
                          const std::vector<double>& weights = {});
    [[nodiscard]] double of(double support) const;
};

/// The best class's own score, and not its lead over the others: a row that fits no class can still have a clear
/// favourite. `linear` may be empty.
std::vector<double> supportsOf(const DenseMatrix& scaledPaths, const DenseMatrix& scaledLinear, bool isMultiLabel);

} // namespace mps
