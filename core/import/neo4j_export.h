#pragma once

#include "core/io/table.h"

namespace mps {

/// Neo4j's APOC exports nodes and relationships in one table, as JSON or CSV. Gives a table of each, with the headers
/// of Neo4j's own import, or nothing for any other table.
std::vector<Table> splitNeo4jExport(const Table& table);

} // namespace mps
