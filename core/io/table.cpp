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

Table Table::joined(std::vector<Table> parts) {
    Table whole;
    size_t bytes = 0;
    for (const Table& part : parts)
        bytes += part.cells_.items.size();
    whole.cells_.items.reserve(bytes);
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
    if (std::ranges::equal(places, std::views::iota(size_t{0}, places.size()))) {
        for (const size_t end : std::span(more.firstCells_).subspan(1))
            firstCells_.push_back(cells_.size() + end);
        cells_.append(more.cells_);
        lines_.insert(lines_.end(), more.lines_.begin(), more.lines_.end());
        return;
    }
    std::vector<std::string_view> cells(header.size());
    for (const TableRow row : more.rows()) {
        for (size_t column = 0; column < places.size(); ++column)
            cells[places[column]] = row[column];
        add(row.line(), cells);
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
    for (const TableRow row : rows())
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
