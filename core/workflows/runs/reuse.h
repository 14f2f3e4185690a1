#pragma once

#include "core/workflows/runs/baselines.h"
#include "core/workflows/workspace.h"

namespace mps {

class Database;

/// prepare(), unless a run has left the same graph in the workspace. The workspace is only read.
PreparedPointer prepareOrReuse(const Workspace& workspace, const DatasetPointer& dataset, const GraphSettings& settings,
                               const Job& job);

/// Leaves a graph from prepareOrReuse() for the next run.
void keepGraph(Database& database, const PreparedData& data, const Job& job);

/// fitBaselines(), unless a run on the same graph, labels and split has left its own.
Baselines fitOrReuseBaselines(Database& database, BaselineData& data, const RunSettings& settings, bool excludesTime,
                              const Job& job);

} // namespace mps
