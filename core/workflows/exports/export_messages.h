#pragma once

#include "core/workflows/privacy.h"

namespace mps {

/// The messages as they were read, as a table: id, created_at, user, text, event, and then the file's other columns.
/// Throws InputError for a graph.
void exportMessages(const Dataset& dataset, UserNames names, const QString& path, const Job& job,
                    const std::optional<std::vector<int>>& only = {});

} // namespace mps
