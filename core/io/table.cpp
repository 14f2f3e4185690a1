#include "core/io/table.h"

#include "core/base/errors.h"
#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/io/limits.h"

namespace mps {

int64_t TableRow::line() const {
    return table->lines_[number];
}

Cells TableRow::cells() const {
    Cells all;
    while (all.size() < table->header.size())
        all.emplace_back((*this)[all.size()]);
    return all;
}

Table Table::withoutHeader(size_t width) {
    Table table;
    table.hasHeader = false;
    while (table.header.size() < width)
        table.header.push_back(formatted("column {}", table.header.size() + 1));
    return table;
}

const char* Table::keep(std::string_view cell) {
    constexpr size_t usualBlockBytes = 1U << 20U;
    const auto length = static_cast<uint32_t>(cell.size());
    // A copy of the table may be writing to the same block.
    if (room_.size() < sizeof length + length || blocks_.back().use_count() > 1) {
        lastBlockBytes_ = std::max(std::min(2 * lastBlockBytes_, usualBlockBytes), sizeof length + length);
        // NOLINTNEXTLINE(modernize-avoid-c-arrays)
        blocks_.push_back(std::make_shared_for_overwrite<char[]>(lastBlockBytes_));
        room_ = {blocks_.back().get(), lastBlockBytes_};
    }
    char* const start = room_.data();
    std::memcpy(start, &length, sizeof length);
    std::ranges::copy(cell, start + sizeof length);
    room_ = room_.subspan(sizeof length + length);
    longestCell_ = std::max(longestCell_, cell.size());
    return start;
}

void Table::reserve(size_t rows, size_t cells) {
    cells_.reserve(cells);
    firstCells_.reserve(rows + 1);
    lines_.reserve(rows);
}

Table Table::joined(std::vector<Table> parts) {
    Table whole;
    size_t rows = 0;
    size_t cells = 0;
    for (const Table& part : parts) {
        rows += part.size();
        cells += part.cells_.size();
    }
    whole.reserve(rows, cells);
    for (Table& part : parts)
        whole.append(std::exchange(part, {}));
    return whole;
}

void Table::append(const Table& more) {
    skipped.insert(skipped.end(), more.skipped.begin(), more.skipped.end());
    NameIndex names(header);
    std::vector<size_t> places;
    std::ranges::transform(more.header, std::back_inserter(places),
                           [&](const std::string& name) { return names.add(name); });
    header = names.names();
    blocks_.insert(blocks_.end(), more.blocks_.begin(), more.blocks_.end());
    room_ = {};
    longestCell_ = std::max(longestCell_, more.longestCell_);
    lines_.insert(lines_.end(), more.lines_.begin(), more.lines_.end());
    for (size_t row = 0; row < more.size(); ++row) {
        for (size_t cell = more.firstCells_[row], column = 0; cell < more.firstCells_[row + 1]; ++cell, ++column) {
            cells_.resize(std::max(cells_.size(), firstCells_.back() + places[column] + 1));
            cells_[firstCells_.back() + places[column]] = more.cells_[cell];
        }
        firstCells_.push_back(cells_.size());
    }
}

void Table::moveLines(int64_t by) {
    std::ranges::for_each(lines_, [by](int64_t& line) { line += by; });
    std::ranges::for_each(skipped, [by](SkippedRow& row) { row.line += by; });
}

ArrowColumn Table::column(size_t column, std::span<const int> rows) const {
    if (!typed.empty())
        return rowsOf(typed[column], rows);
    std::vector<std::string_view> cells;
    cells.reserve(rows.size());
    for (const size_t row : rows)
        cells.push_back(TableRow{this, row}[column]);
    return typedColumn(cells);
}

void Table::requireWithinLimits() const {
    if (header.size() > maximumColumns)
        throw InputError(Text::tr("{0} has more than {1} columns, which is the limit.").with(file, maximumColumns));
    for (const TableRow row : rows(longestCell_ > maximumFieldBytes ? SIZE_MAX : 0))
        for (size_t column = 0; column < header.size(); ++column)
            if (row[column].size() > maximumFieldBytes)
                throw InputError(atLine(file, row.line(),
                                        Text::tr("the field {0} is longer than the limit of {1}.")
                                            .with(quotedExcerpt(header[column]), formatBytes(maximumFieldBytes))));
}

std::string atLine(const std::string& file, int64_t line, const std::string& cause) {
    return Text::tr("{0}, line {1}: {2}").with(file, line, cause);
}

} // namespace mps
