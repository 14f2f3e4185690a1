#pragma once

#include "core/import/rows.h"

namespace mps {

/// Adds tables of nodes and of links to the data set as a graph and labels, or to its report as skipped.
void readGraph(const std::vector<SourceTable>& tables, const ImportOptions& options, Dataset& dataset, const Job& job);

} // namespace mps
