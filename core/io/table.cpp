#include "core/io/table.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/limits.h"

namespace mps {

void Table::requireWithinLimits() const {
    if (header.size() > maximumColumns)
        throw InputError(Text::tr("{0} has more than {1} columns, which is the limit.").with(file, maximumColumns));
    for (const TableRow& row : rows)
        for (size_t column = 0; column < row.cells.size(); ++column)
            if (row.cells[column].size() > maximumFieldBytes)
                throw InputError(atLine(file, row.line,
                                        Text::tr("the field {0} is longer than the limit of {1}.")
                                            .with(quotedExcerpt(header[column]), formatBytes(maximumFieldBytes))));
}

std::string atLine(const std::string& file, int64_t line, const std::string& cause) {
    return Text::tr("{0}, line {1}: {2}").with(file, line, cause);
}

} // namespace mps
