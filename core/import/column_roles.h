#pragma once

#include "core/io/table.h"
#include "core/settings/roles.h"

#include <map>
#include <optional>

namespace mps {

/// The form in which column names compare: without case, spacing, punctuation, or the type in "year:int".
std::string columnKey(const std::string& name);
std::optional<size_t> findColumn(const Cells& header, const std::string& name);

/// Whether the words of a name, such as those of "authorDisplayName", hold a match of this pattern as whole words.
bool nameSays(const std::string& name, const char* pattern);

/// actor_1_name and actor_2_name both hold actors, and movie_title names a movie.
std::string typeOfColumn(const std::string& name);

/// From the names alone.
Roles guessRoles(const Cells& header, TableKind kind);

} // namespace mps
