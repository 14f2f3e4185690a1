#pragma once

#include "core/base/text.h"
#include "core/data/import_report.h"

#include <cstdint>
#include <string>
#include <vector>

namespace mps {

using Cells = std::vector<std::string>;

struct TableRow {
    int64_t line = 0; ///< Where the row starts in its file, from 1. In a file without lines, the row's number.
    Cells cells;
};

/// A file's rows as trimmed text, each with a cell for every column.
struct Table {
    Cells header;
    std::vector<TableRow> rows;
    std::vector<SkippedRow> skipped;
    std::string file; ///< As messages name it.
    std::string stem; ///< The file's or the sheet's name, as a label or a type.
    std::string folder;

    /// Throws InputError for a cell or a header past the limits.
    void requireWithinLimits() const;
};

/// “file, line 3: cause”.
std::string atLine(const std::string& file, int64_t line, const std::string& cause);

} // namespace mps
