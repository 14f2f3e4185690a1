#pragma once

#include "core/workflows/runs/baselines.h"

namespace mps {

class Database;

/// prepare(), unless a run has left the same graph in the workspace. The workspace is only read.
PreparedPointer prepareOrReuse(const QString& workspace, const DatasetPointer& dataset, const GraphSettings& settings,
                               const Job& job);

/// Leaves a graph from prepareOrReuse() for the next run.
void keepGraph(Database& database, const PreparedData& data, const Job& job);

/// fitBaselines(), unless a run on the same graph, labels and split has left its own.
Baselines fitOrReuseBaselines(Database& database, const PreparedData& data, const RunSettings& settings,
                              const TrainingTask& task, const Job& job);

} // namespace mps
