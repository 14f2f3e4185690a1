#pragma once

#include "core/import/rows.h"

namespace mps {

/// Adds the tables' rows to the data set as messages and labels, or to its report as skipped.
void readMessages(const std::vector<SourceTable>& tables, const ImportOptions& options, Dataset& dataset,
                  const Job& job);

} // namespace mps
