#pragma once

#include "core/compute/tensor.h"
#include "core/lts/search/path_judge.h"

namespace mps {

/// What a ridge regression predicts for each row when it is fitted without that row. The targets are centred.
Tensor leaveOneOut(const Tensor& features, const Tensor& targets, double penalty);

/// A column with a value for each of so many nodes. Where a path carries it from them tells where the path leads.
Tensor tracer(int64_t nodes);

/// As in Reading, from the tracer that a path has carried to some rows.
std::array<float, 8> signatureOf(const Tensor& traced);

} // namespace mps
