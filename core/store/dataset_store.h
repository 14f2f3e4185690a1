#pragma once

#include "core/base/job.h"
#include "core/data/dataset.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

class Database;

/// Stores the data and its labels apart, each unless the same is there already. Call inside a transaction.
DatasetKey saveDataset(Database& database, const Dataset& dataset, const Job& job);

Dataset loadDataset(Database& database, DatasetKey key);

/// Drops the data that no run, sweep or analysis uses, and the cached graphs, which hold its words. Call inside a
/// transaction.
void dropUnusedData(Database& database);

} // namespace mps
