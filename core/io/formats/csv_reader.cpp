#include "core/io/formats/csv_reader.h"

#include "core/base/text.h"
#include "core/io/limits.h"

#include <QRegularExpression>
#include <arrow/csv/parser.h>

#include <map>
#include <ranges>

namespace mps {
namespace {

constexpr qsizetype longestHeader = 500'000;
constexpr size_t bytesAtOnce = 4U << 20U;

arrow::csv::ParseOptions optionsFor(char separator) {
    arrow::csv::ParseOptions options;
    options.delimiter = separator;
    options.newlines_in_values = true;
    options.ignore_empty_lines = false; // They count for line numbers.
    return options;
}

std::vector<Cells> cellsOf(const arrow::csv::BlockParser& parser) {
    std::vector<Cells> rows(parser.num_rows());
    for (int column = 0; column < parser.num_cols(); ++column) {
        auto row = rows.begin();
        const arrow::Status status = parser.VisitColumn(column, [&](const uint8_t* data, uint32_t size, bool) {
            (row++)->emplace_back(reinterpret_cast<const char*>(data), size);
            return arrow::Status::OK();
        });
        if (!status.ok())
            throw std::runtime_error(status.ToString());
    }
    return rows;
}

Cells eachTrimmed(Cells cells) {
    for (std::string& cell : cells)
        cell = trimmed(cell);
    return cells;
}

/// One record, of any number of fields.
Cells splitRecord(std::string_view record, char separator) {
    arrow::csv::BlockParser parser(optionsFor(separator), /*num_cols=*/-1, /*first_row=*/-1, /*max_num_rows=*/1);
    uint32_t used = 0;
    if (!parser.ParseFinal(record, &used).ok() || parser.num_rows() == 0)
        return {};
    return eachTrimmed(cellsOf(parser).front());
}

struct Header {
    Cells cells;
    char separator = ',';
    int64_t line = 0;
    qsizetype end = 0;
    bool hasSpaceAfterSeparator = false;
};

Header findHeader(const QByteArray& text, const ReadOptions& options) {
    std::vector<QByteArray> records;
    std::vector<qsizetype> ends;
    for (qsizetype start = 0; records.size() < linesSearchedForHeader && start < text.size(); start = ends.back()) {
        const qsizetype lineEnd = text.indexOf('\n', start);
        ends.push_back(lineEnd < 0 ? text.size() : lineEnd + 1);
        records.push_back(text.mid(start, std::min(ends.back() - start, longestHeader)));
    }
    Header best;
    decltype(HeaderChoice::merit) bestMerit{-1, 0, 0};
    for (const char separator : options.separator != 0 ? std::string(1, options.separator) : std::string(",;\t|")) {
        std::vector<Cells> lines;
        lines.reserve(records.size());
        for (const QByteArray& record : records)
            lines.push_back(splitRecord(
                QByteArray(record).replace(separator + QByteArray(" \""), separator + QByteArray("\"")).toStdString(),
                separator));
        const auto [line, merit] = chooseHeader(lines, options);
        if (!lines.empty() && merit > bestMerit) {
            bestMerit = merit;
            best = {lines[line], separator, static_cast<int64_t>(line) + 1, ends[line],
                    records[line].contains(QByteArray(1, separator) + ' ')};
        }
    }
    return best;
}

/// Arrow sees a quotation mark only at the very start of a field. An odd run of marks opens or closes one.
QByteArray withoutSpacesBeforeQuotes(const QByteArray& body, char separator) {
    const QRegularExpression spaces(
        QStringLiteral(R"((?<=[%1]) +(?=(?:"")*"(?!")|""(?:[%1]|\n|$)))").arg(QChar::fromLatin1(separator)));
    return QString::fromUtf8(body).remove(spaces).toUtf8();
}

class BodyReader {
public:
    BodyReader(const Header& header, std::string fileName)
        : fileName_(std::move(fileName)), separator_(header.separator), line_(header.line + 1), table_{header.cells} {
        while (table_.header.size() > 1 && table_.header.back().empty())
            table_.header.pop_back();
        fieldCount_ = static_cast<int>(header.cells.size());
    }

    Table read(std::string_view body, size_t rowLimit, const Job& job) {
        for (size_t position = 0, window = bytesAtOnce; position < body.size() && table_.rows.size() < rowLimit;) {
            job.report(Text::tr("Reading {0}").with(fileName_),
                       static_cast<double>(position) / static_cast<double>(body.size()));
            const size_t used = readBlock(body.substr(position, window));
            if (used == 0 && position + window >= body.size())
                failUnclosedQuote();
            if (used == 0 && window > 4 * bytesAtOnce)
                throw InputError(
                    atLine(fileName_, line_,
                           Text::tr("a field is longer than the limit of {0}, or its quotation mark is never closed.")
                               .with(formatBytes(maximumFieldBytes))));
            window = used == 0 ? 2 * window : bytesAtOnce;
            position += used;
        }
        if (table_.rows.size() > rowLimit) {
            table_.rows.resize(rowLimit);
            std::erase_if(table_.skipped, [&](const SkippedRow& row) { return row.line > table_.rows.back().line; });
        }
        return std::move(table_);
    }

private:
    [[noreturn]] void failUnclosedQuote() const {
        throw InputError(
            Text::tr("{0}, line {1}: a quotation mark opens a field and is not closed where the field ends. "
                     "Close it, or double it if it belongs to the text.")
                .with(fileName_, line_));
    }

    /// Reads the whole records of a block, and returns their length.
    size_t readBlock(std::string_view block) {
        std::map<int64_t, std::string> misfits;
        arrow::csv::ParseOptions options = optionsFor(separator_);
        options.invalid_row_handler = [&](const arrow::csv::InvalidRow& row) {
            misfits[row.number] = row.text;
            return arrow::csv::InvalidRowResult::Skip;
        };
        arrow::csv::BlockParser parser(options, fieldCount_, /*first_row=*/0);
        uint32_t used = 0;
        if (const arrow::Status status = parser.Parse(block, &used); !status.ok())
            throw InputError(Text::tr("{0} cannot be read as CSV: {1}").with(fileName_, status.message()));

        std::vector<Cells> rows = cellsOf(parser);
        auto next = rows.begin();
        for (int64_t number = 0; number < std::ssize(rows) + std::ssize(misfits); ++number) {
            if (const auto misfit = misfits.find(number); misfit != misfits.end()) {
                add(splitRecord(misfit->second, separator_), std::ranges::count(misfit->second, '\n'));
            } else {
                int64_t breaks = 0;
                for (const std::string& cell : *next)
                    breaks += std::ranges::count(cell, '\n');
                add(eachTrimmed(std::move(*next++)), breaks);
            }
        }
        return used;
    }

    void add(Cells cells, int64_t lineBreaks) {
        const size_t columns = table_.header.size();
        while (cells.size() > columns && cells.back().empty())
            cells.pop_back();
        if (!std::ranges::all_of(cells, isBlank)) {
            if (lineBreaks > 0 && (cells.size() != columns || swallowsRows(cells)))
                failUnclosedQuote();
            if (cells.size() == columns)
                table_.rows.push_back({line_, std::move(cells)});
            else
                table_.skipped.push_back(
                    {line_, Text::tr("it has {0} fields, but the header has {1}").note(cells.size(), columns),
                     join(cells, std::string(1, separator_))});
        }
        line_ += 1 + lineBreaks;
    }

    /// An unclosed quotation mark can be closed by chance rows later, leaving the right number of fields. The sign
    /// is a cell whose first line ends as its own row should have: with a last value that rows above have too.
    [[nodiscard]] bool swallowsRows(const Cells& cells) const {
        if (table_.rows.empty())
            return false;
        for (size_t column = 0; column + 1 < cells.size(); ++column) {
            const size_t lineEnd = cells[column].find('\n');
            if (lineEnd == std::string::npos)
                continue;
            const Cells firstLine = splitRecord(std::string_view(cells[column]).substr(0, lineEnd), separator_);
            const auto endsAlike = [&](const TableRow& row) {
                return !row.cells.back().empty() && row.cells.back() == firstLine.back();
            };
            if (firstLine.size() >= cells.size() - column &&
                std::ranges::any_of(table_.rows | std::views::reverse | std::views::take(100), endsAlike))
                return true;
        }
        return false;
    }

    std::string fileName_;
    char separator_;
    int fieldCount_ = 0;
    int64_t line_;
    Table table_;
};

} // namespace

Table readCsv(const QByteArray& text, const std::string& fileName, const ReadOptions& options, const Job& job) {
    const Header header = findHeader(text, options);
    if (header.cells.empty() || header.cells.size() > maximumColumns)
        return {header.cells};
    QByteArray body = text.mid(header.end) + '\n';
    if (header.hasSpaceAfterSeparator)
        body = withoutSpacesBeforeQuotes(body, header.separator);
    return BodyReader(header, fileName)
        .read({body.constData(), static_cast<size_t>(body.size())}, options.rowLimit, job);
}

} // namespace mps
