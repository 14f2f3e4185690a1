#pragma once

#include "core/data/graph/matrix.h"

#include <map>

namespace mps {

/// Where a graph holds a sample of the targets, the training rows outside it still vote. By each relation that leads
/// to the targets: its source nodes by classes, with the summed weight of their links to such rows of each class, and
/// in a last column to all of them.
using OutsideLabels = std::map<int, SparseMatrix>;

} // namespace mps
