#pragma once

#include <functional>
#include <vector>

namespace mps {

/// What each player adds to `worth` on joining, averaged over a sample of orders. Unlike the loss on leaving, it
/// credits players that say the same thing. The values sum to the worth of all less that of none.
std::vector<double> shapleyValues(size_t players, const std::function<double(const std::vector<bool>& isIn)>& worth);

} // namespace mps
