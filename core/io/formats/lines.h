#pragma once

#include "core/io/formats/header_search.h"
#include "core/io/unpack.h"

namespace mps {

/// Takes the next line off `rest`, and gives it trimmed.
std::string_view takeLine(std::string_view& rest);

/// Calls `take(number, trimmed line)` for as long as that returns true.
void forEachLine(const QByteArray& text, const InputFile& file, const Job& job,
                 const std::function<bool(int64_t, std::string_view)>& take);

using PartReader = std::function<Table(std::string_view part, int64_t firstLine, size_t rowLimit)>;

/// Cuts the text before lines that start a row, and reads the parts on all cores.
Table readInParts(std::string_view text, const InputFile& file, const ReadOptions& options, const Job& job,
                  const PartReader& read, const std::function<bool(std::string_view line)>& startsRow);

} // namespace mps
