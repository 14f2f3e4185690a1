#pragma once

#include "core/base/job.h"
#include "core/lts/task.h"

namespace mps {

/// How alike these target nodes are to the first `count` of them: the cosine of their standardised features, as a mean
/// over the first candidates. It reads no label, and computes on the CPU.
DenseMatrix pathLikeness(const Graph& graph, const std::vector<MetaPath>& candidates, const std::vector<int>& nodes,
                         int count, const Job& job);

} // namespace mps
