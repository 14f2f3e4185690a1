#pragma once

#include "core/import/source_tables.h"

namespace mps {

/// Messages where a table has text, a graph where one has links, and a wide table where columns repeat their values.
DataKind guessKind(const std::vector<SourceTable>& tables, const ImportOptions& options);

/// Whether the name of a column, a format or the user says where the text of any table is.
bool namesText(const std::vector<SourceTable>& tables, const ImportOptions& options);

/// Fills in the kind and the roles of each table.
void assignRoles(std::vector<SourceTable>& tables, DataKind kind, const ImportOptions& options,
                 std::vector<Note>& notes);

/// The column that reads most like messages; empty where none does.
std::string likeliestTextColumn(const Table& table);

/// What separates the values of one cell of a table of nodes.
constexpr const char* valueSeparators = "|;";

} // namespace mps
