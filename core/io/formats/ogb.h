#pragma once

#include "core/io/graph_matrix.h"
#include "core/io/input.h"

namespace mps {

/// The raw folder of a data set of the Open Graph Benchmark, with its split where that stands beside it.
std::vector<GraphMatrix> readOgb(const Input& input, const Job& job);

} // namespace mps
