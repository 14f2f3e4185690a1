#pragma once

#include "core/import/rows.h"
#include "core/import/timestamps.h"

namespace mps {

/// Sets the time of each message from its row. Throws AmbiguousDates where no date tells the order of day and month.
void readTimes(const std::vector<SourceRow>& rows, const ImportOptions& options, Dataset& dataset, const Job& job);

} // namespace mps
