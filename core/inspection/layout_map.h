#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// A place in the unit square for each row, so that rows which point the same way lie together. Some landmarks are
/// laid out by attraction along their nearest neighbours and repulsion from random others, as in UMAP, and each other
/// row goes among its nearest landmarks. Distances between clumps mean little.
DenseMatrix layOutMap(DenseMatrix rows, const Job& job);

} // namespace mps
