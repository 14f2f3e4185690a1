#pragma once

#include "core/io/formats/json_rows.h"

namespace mps {

// A file that is one document, in no platform's layout, is known by its shape.

/// A list of nodes and one of links, as NetworkX, D3, Cytoscape and Neo4j write them. Empty for any other.
std::vector<Table> tablesOfNodesAndLinks(JsonValue document, const std::string& fileName, const Job& job);
/// A table by its columns, by its index, split into names and values, or as bare values: pandas' orientations.
std::optional<Table> tableOfDataFrame(JsonValue document, const JsonLayout& layout, const ReadOptions& options,
                                      const std::string& fileName, const Job& job);
/// The path of the rows in a document such as {"count": 2, "posts": [{…}, {…}]}. Empty where it is a row itself.
std::string wrappedList(JsonValue document, const ReadOptions& options);

} // namespace mps
