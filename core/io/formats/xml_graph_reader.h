#pragma once

#include "core/io/table.h"
#include "core/io/unpack.h"

namespace mps {

/// GraphML or GEXF as a table of nodes and, if there are any, one of links, with the columns of Gephi's tables.
std::vector<Table> readXmlGraph(const InputFile& file, const Job& job);

} // namespace mps
