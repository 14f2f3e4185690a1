#pragma once

#include "core/import/source_tables.h"

namespace mps {

/// Finds the tables of links, names and labels whose headers, if they have any, do not say that they are such. Finds
/// the types of the links' ends where the columns' or the files' names give them, as paper_author.txt does.
void guessGraphParts(std::vector<SourceTable>& tables, const ImportOptions& options, std::vector<Note>& notes);

} // namespace mps
