#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// A cluster for each row, by the cosine: the best of several starts of spherical k-means, which are drawn as in
/// k-means++. Of very many rows it fits a sample. Clusters are numbered from 0 by size, and a row of zeros gets −1.
/// With a `count` of 0, it takes the one from 2 to 20 that has the best silhouette.
std::vector<int> kMeans(DenseMatrix rows, int count, uint64_t seed, const Job& job);

} // namespace mps
