#pragma once

#include "core/io/table.h"

#include <functional>
#include <limits>
#include <tuple>

namespace mps {

constexpr size_t linesSearchedForHeader = 1000;

/// Where a JSON file's rows are, and what to take from each besides its plain keys.
struct JsonLayout {
    std::vector<std::string> records; ///< The first of these paths that finds anything. With none, they are guessed.
    std::vector<std::string> columns;
    std::vector<std::string> joinedColumns; ///< Those of `columns` whose values are pieces of one text.
    bool takesNestedKeys = true;

    /// Whether a column is one that the layout adds, and no plain key.
    [[nodiscard]] bool takesPath(const std::string& column) const {
        return column.find_first_of(".[?^|") != std::string::npos && std::ranges::count(columns, column) > 0;
    }
};

/// What every reader of tables takes.
struct ReadOptions {
    /// How many of a line's cells are names that a header would have; 0 for a line that shows no sign of being one.
    std::function<int(const Cells& cells)> rateHeader = [](const Cells&) { return 0; };
    char separator = 0;                                   ///< 0 to find it.
    size_t rowLimit = std::numeric_limits<size_t>::max(); ///< Reading may stop past this many rows.
    /// Gives a file's text, in UTF-8 and with \n line ends.
    std::function<QByteArray()> decode;
    QByteArray headerLine; ///< Where that stands in a file of its own.
    size_t fileCount = 1;  ///< Of the whole input.
    /// It can ask whether any of the first documents has a value at a path.
    std::function<JsonLayout(const std::function<bool(const std::string& path)>& has)> layoutFor;
};

struct HeaderChoice {
    size_t line = 0;                       ///< From 0.
    std::tuple<int, size_t, size_t> merit; ///< To compare the readings of one file under different separators.
    bool isFirstRow = false;               ///< The table has no header, and this is where its rows start.
};

/// The best-rated line, so that a title may stand above it. With no known names, the first full line of the usual
/// width.
HeaderChoice chooseHeader(const std::vector<Cells>& lines, const ReadOptions& options);

/// Of rows that are cells already, with the header among the first.
Table tableOfRows(const std::vector<DraftRow>& rows, const ReadOptions& options);

/// With 9 for each number and a for each run of letters, so that the ids or dates of a column are alike.
std::string shapeOf(std::string_view cell);
/// Empty, or a ruled line.
bool isBlank(std::string_view cell);
std::string_view trimmed(std::string_view cell);
/// Trimmed, and with \n line ends.
void assignCell(std::string& cell, std::string_view text);

} // namespace mps
