#pragma once

#include "core/import/import_profile.h"
#include "core/io/input.h"

namespace mps {

/// A table, and what is known of how to read it.
struct SourceTable {
    Table table;
    std::optional<ImportProfile> format;
    TableKind kind = TableKind::MessageRows;
    Roles roles;
    bool isSheet = false;
    // Of a graph's table whose header does not say what it is.
    Roles guessed;
    std::array<std::string, 2> endTypes; ///< Of its links, or first that of the nodes which it labels.
    bool onlyLabels = false;
};

/// Parses each file by its content. Adds to `notes` what had to be guessed.
std::vector<SourceTable> readTables(const Input& input, const ImportOptions& options, std::vector<Note>& notes,
                                    const Job& job);

/// Its roles, if it is a table of links.
Roles linkEndsOf(const SourceTable& source, const Roles& choices);
/// Whether the header has both ends of a link.
bool namesLinkEnds(const Cells& header, const Roles& choices);

} // namespace mps
