#pragma once

#include <vector>

namespace mps {

/// How far two partitions of the same items agree. Both are 1 for equal ones.
struct Agreement {
    double nmi = 0; ///< Mutual information, over the mean of the two entropies.
    double ari = 0; ///< The Rand index, adjusted so that chance gives 0.
    int rows = 0;
};

/// Groups may have any numbers. There must be two items or more.
Agreement agreementOf(const std::vector<int>& one, const std::vector<int>& other);

} // namespace mps
