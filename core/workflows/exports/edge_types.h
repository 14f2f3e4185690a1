#pragma once

#include "core/workflows/runs/run_record.h"

#include <QJsonArray>

namespace mps {

/// The best paths that take two of the data's own relations or more, each as its steps: source type, relation and
/// target type. That is how PyTorch Geometric spells a meta-path.
QJsonArray leadingPathsAsEdgeTypes(const RunRecord& run, size_t count);

} // namespace mps
