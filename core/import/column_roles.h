#pragma once

#include "core/io/table.h"
#include "core/settings/roles.h"

#include <map>
#include <optional>

namespace mps {

/// The form in which column names compare: without case, spacing, punctuation, or the type in "year:int".
std::string columnKey(const std::string& name);
std::optional<size_t> findColumn(const Cells& header, const std::string& name);

/// From the names alone.
Roles guessRoles(const Cells& header, TableKind kind);

} // namespace mps
