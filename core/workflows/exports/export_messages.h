#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/selection/selected_rows.h"

namespace mps {

/// The messages as they were read, as a table: id, created_at, user, text, event, and then the file's other columns.
/// Throws InputError for a graph.
void exportMessages(const Dataset& dataset, UserNames names, const QString& path, const Job& job);

/// The same of the selected messages, and last their found_event and found_category where those are known.
void exportSelectedMessages(const Scope& scope, UserNames names, const QString& path, const Job& job);

} // namespace mps
