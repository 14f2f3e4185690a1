#pragma once

#include "core/data/cell.h"
#include "core/data/import_report.h"

#include <cstring>
#include <ranges>

namespace mps {

using Cells = std::vector<std::string>;

class Table;

/// One row of a table, which must outlive it.
struct TableRow {
    const Table* table = nullptr;
    size_t number = 0;

    /// Where the row starts in its file, from 1. In a file without lines, the row's number.
    [[nodiscard]] int64_t line() const;
    std::string_view operator[](size_t column) const;
    [[nodiscard]] Cells cells() const;
};

/// A file's rows as trimmed text, in which the import looks for roles.
class Table {
public:
    Table() = default;
    explicit Table(Cells names) : header(std::move(names)) {}
    /// Its columns are called by their numbers.
    static Table withoutHeader(size_t width);

    /// Cells that are missing at the end are empty.
    template <typename Row>
    void add(int64_t line, const Row& cells) {
        for (const std::string_view cell : cells)
            cells_.push_back(cell.empty() ? nullptr : keep(cell));
        firstCells_.push_back(cells_.size());
        lines_.push_back(line);
    }
    void reserve(size_t rows, size_t cells);
    /// Of parts that were read side by side.
    static Table joined(std::vector<Table> parts);
    /// The columns are matched by their names, which must be distinct.
    void append(const Table& more);
    /// For rows that stand further up in their file than where they were read.
    void moveLines(int64_t by);

    [[nodiscard]] bool isOfGraph() const { return content != Content::Unknown && content != Content::Document; }
    [[nodiscard]] size_t size() const { return lines_.size(); }
    [[nodiscard]] auto rows(size_t atMost = SIZE_MAX) const {
        return std::views::iota(size_t{0}, std::min(size(), atMost)) |
               std::views::transform([this](size_t number) { return TableRow{this, number}; });
    }
    /// These rows of a column, typed as the file says or else as their text shows.
    [[nodiscard]] ArrowColumn column(size_t column, std::span<const int> rows) const;
    /// Throws InputError for a cell or a header past the limits.
    void requireWithinLimits() const;

    /// What a file's format says of it. Without that, the import guesses.
    enum class Content : uint8_t { Unknown, PartOfGraph, UndirectedLinks, LinksOfTwoTypes, Document };

    Cells header;
    bool hasHeader = true;
    Content content = Content::Unknown;
    std::vector<Note> notes;
    std::shared_ptr<void> memoryOfTyped;
    std::vector<ArrowColumn> typed; ///< The columns themselves, where the file has types.
    std::vector<SkippedRow> skipped;
    std::string file; ///< As messages name it.
    std::string stem; ///< The file's or the sheet's name, as a label or a type.
    std::string folder;

private:
    friend TableRow;
    const char* keep(std::string_view cell);

    // The text lies in blocks that never move, so that tables grow and join without copying it. Each cell starts with
    // its length.
    std::vector<std::shared_ptr<char[]>> blocks_; // NOLINT(modernize-avoid-c-arrays): a vector would clear its memory.
    std::span<char> room_;                        ///< What is left of the last block.
    size_t lastBlockBytes_ = 0;
    size_t longestCell_ = 0;
    std::vector<const char*> cells_; ///< Null for an empty one.
    std::vector<size_t> firstCells_{0};
    std::vector<int64_t> lines_;
};

inline std::string_view TableRow::operator[](size_t column) const {
    const size_t cell = table->firstCells_[number] + column;
    if (cell >= table->firstCells_[number + 1] || !table->cells_[cell])
        return {};
    uint32_t length = 0;
    std::memcpy(&length, table->cells_[cell], sizeof length);
    return {table->cells_[cell] + sizeof length, length};
}

/// A row that a reader is still filling.
struct DraftRow {
    int64_t line = 0;
    Cells cells;
};

/// “file, line 3: cause”.
std::string atLine(const std::string& file, int64_t line, const std::string& cause);

} // namespace mps
