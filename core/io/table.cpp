#include "core/io/table.h"

#include "core/base/errors.h"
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
