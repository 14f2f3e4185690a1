#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mps {

struct SkippedRow {
    int64_t line = 0;
    std::string reason;
    std::string content;
};

struct TableRow {
    int64_t line = 0; ///< Where the row starts in its file, from 1.
    std::vector<std::string> cells;
};

/// A file's rows as trimmed text, each with a cell for every column.
struct Table {
    std::vector<std::string> header;
    std::vector<TableRow> rows;
    std::vector<SkippedRow> skipped;
};

} // namespace mps
