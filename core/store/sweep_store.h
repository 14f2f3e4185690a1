#pragma once

#include "core/base/job.h"
#include "core/data/dataset.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

class Database;

struct StoredSweep {
    int64_t id = 0;
    DatasetKey data;
    std::string datasetName;
    std::string plan; ///< JSON.
};

/// Newest first.
std::vector<StoredSweep> listSweeps(Database& database);
/// Returns its number, which is an earlier sweep's where that has the same data and plan.
int64_t saveSweep(Database& database, const Dataset& dataset, const std::string& plan, const Job& job);

} // namespace mps
