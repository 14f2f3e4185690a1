#pragma once

#include "core/io/table.h"
#include "core/settings/roles.h"

namespace mps {

/// `roles`, which come from the names of the columns, with the time and the author as their values and the words of
/// their names show them.
Roles withRolesOfValues(Roles roles, const Table& table);
/// The one column that reads like messages. Empty where none does, or where several do alike.
std::string guessTextColumn(const Table& table);
/// Tells of columns of dates or of users' handles that have no role.
std::vector<Note> notesOnUnusedColumns(const Roles& roles, const Table& table);

} // namespace mps
