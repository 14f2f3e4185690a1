#pragma once

#include "core/base/random.h"
#include "core/lts/task.h"

namespace mps {

/// What each path of a batch is multiplied by in each row, path after path: 0 where it is hidden from the row.
/// A share of the rows see one path only, so that the network learns to rule each alone. The others lose paths at
/// random, and some lose all time paths at once. Every row keeps a path. Empty where nothing is ever hidden.
std::vector<float> drawPathScales(const TrainingTask& task, const std::vector<int>& paths, size_t rows,
                                  double aloneShare, Random& random);

} // namespace mps
