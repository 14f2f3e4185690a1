#pragma once

#include "core/io/formats/header_search.h"
#include "core/io/unpack.h"

namespace mps {

/// A table for each visible sheet that holds anything, with the sheet's name as its stem. A number is read as it is
/// stored, so that an id which the spreadsheet has rounded shows as such.
std::vector<Table> readXlsx(const InputFile& file, const ReadOptions& options, const Job& job);

} // namespace mps
