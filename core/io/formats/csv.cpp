#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/checked.h"
#include "core/io/format.h"
#include "core/io/limits.h"

#include <QRegularExpression>
#include <arrow/csv/parser.h>

#include <map>
#include <ranges>

namespace mps {
namespace {

using namespace std::string_view_literals;

constexpr qsizetype longestHeader = 500'000;
constexpr size_t bytesAtOnce = 4U << 20U;

arrow::csv::ParseOptions optionsFor(char separator) {
    arrow::csv::ParseOptions options;
    options.delimiter = separator;
    options.newlines_in_values = true;
    options.ignore_empty_lines = false; // They count for line numbers.
    return options;
}

/// Row after row. They point into the parser.
std::vector<std::string_view> cellsOf(const arrow::csv::BlockParser& parser) {
    std::vector<std::string_view> cells(static_cast<size_t>(parser.num_rows()) * parser.num_cols());
    for (int column = 0; column < parser.num_cols(); ++column) {
        size_t place = column;
        checked(parser.VisitColumn(column, [&](const uint8_t* data, uint32_t size, bool) {
            cells[std::exchange(place, place + parser.num_cols())] = {reinterpret_cast<const char*>(data), size};
            return arrow::Status::OK();
        }));
    }
    return cells;
}

/// One record, of any number of fields.
Cells splitRecord(std::string_view record, char separator) {
    arrow::csv::BlockParser parser(optionsFor(separator), /*num_cols=*/-1, /*first_row=*/-1, /*max_num_rows=*/1);
    uint32_t used = 0;
    Cells cells;
    if (parser.ParseFinal(record, &used).ok() && parser.num_rows() > 0)
        for (const std::string_view cell : cellsOf(parser))
            cells.emplace_back(trimmed(cell));
    return cells;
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
    BodyReader(const Header& header, std::string fileName, size_t rowLimit)
        : fileName_(std::move(fileName)), separator_(header.separator), rowLimit_(rowLimit), line_(header.line + 1),
          table_(header.cells) {
        while (table_.header.size() > 1 && table_.header.back().empty())
            table_.header.pop_back();
        fieldCount_ = static_cast<int>(header.cells.size());
    }

    Table read(std::string_view body, const Job& job) {
        for (size_t position = 0, window = bytesAtOnce; position < body.size() && table_.size() < rowLimit_;) {
            job.report(Text::tr("Reading {0}").with(fileName_),
                       static_cast<double>(position) / static_cast<double>(body.size()));
            // The last line may lack its end.
            const size_t used = position + window < body.size() ? readBlock(body.substr(position, window))
                                                                : readBlock(std::string(body.substr(position)) + '\n');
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

        std::vector<std::string_view> cells = cellsOf(parser);
        auto next = cells.begin();
        for (int64_t number = 0; number < parser.num_rows() + std::ssize(misfits) && table_.size() < rowLimit_;
             ++number) {
            if (const auto misfit = misfits.find(number); misfit != misfits.end()) {
                const Cells own = splitRecord(misfit->second, separator_);
                add(std::vector<std::string_view>(own.begin(), own.end()), std::ranges::count(misfit->second, '\n'));
            } else {
                const std::span row(std::exchange(next, next + fieldCount_), fieldCount_);
                int64_t breaks = 0;
                for (std::string_view& cell : row) {
                    breaks += cell.find('\n') == std::string_view::npos ? 0 : std::ranges::count(cell, '\n');
                    cell = trimmed(cell);
                }
                add(row, breaks);
            }
        }
        return used;
    }

    void add(std::span<const std::string_view> cells, int64_t lineBreaks) {
        const size_t columns = table_.header.size();
        while (cells.size() > columns && cells.back().empty())
            cells = cells.first(cells.size() - 1);
        if (!std::ranges::all_of(cells, isBlank)) {
            if (lineBreaks > 0 && (cells.size() != columns || swallowsRows(cells)))
                failUnclosedQuote();
            if (cells.size() == columns)
                table_.add(line_, cells);
            else
                table_.skipped.push_back(
                    {line_, Text::tr("it has {0} fields, but the header has {1}").note(cells.size(), columns),
                     join(Cells(cells.begin(), cells.end()), std::string(1, separator_))});
        }
        line_ += 1 + lineBreaks;
    }

    /// An unclosed quotation mark can be closed by chance rows later, leaving the right number of fields. The sign
    /// is a cell whose first line ends as its own row should have: with a last value that rows above have too.
    [[nodiscard]] bool swallowsRows(std::span<const std::string_view> cells) const {
        for (size_t column = 0; column + 1 < cells.size(); ++column) {
            const size_t lineEnd = cells[column].find('\n');
            if (lineEnd == std::string::npos)
                continue;
            const Cells firstLine = splitRecord(cells[column].substr(0, lineEnd), separator_);
            const auto endsAlike = [&](const TableRow& row) {
                return !firstLine.back().empty() && row[cells.size() - 1] == firstLine.back();
            };
            if (firstLine.size() >= cells.size() - column &&
                std::ranges::any_of(table_.rows() | std::views::reverse | std::views::take(100), endsAlike))
                return true;
        }
        return false;
    }

    std::string fileName_;
    char separator_;
    size_t rowLimit_;
    int fieldCount_ = 0;
    int64_t line_;
    Table table_;
};

std::vector<Table> readCsv(const InputFile& file, const ReadOptions& options, const Job& job) {
    const QByteArray text = options.headerLine.isEmpty() ? options.decode() : options.headerLine + options.decode();
    const Header header = findHeader(text, options);
    std::vector<Table> tables{Table(header.cells)};
    if (header.cells.empty() || header.cells.size() > maximumColumns)
        return tables;
    QByteArray body = QByteArray::fromRawData(text.constData() + header.end, text.size() - header.end);
    if (header.hasSpaceAfterSeparator)
        body = withoutSpacesBeforeQuotes(body, header.separator);
    tables[0] =
        BodyReader(header, file.name, options.rowLimit).read({body.constData(), static_cast<size_t>(body.size())}, job);
    tables[0].moveLines(options.headerLine.isEmpty() ? 0 : -1);
    return tables;
}

/// An id must join the user's own file, so it is changed only where it could call a function or a program.
QByteArray csvCell(const QJsonValue& value, bool isId = false) {
    static const QRegularExpression harmless(QStringLiteral(R"(\A(?:="\d+"|[+@-][\w.:/@ -]*)\z)"),
                                             QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression formula(QStringLiteral(R"(^\s*[=+@-]|^[\t\r])"));
    static const QRegularExpression negativeNumber(QStringLiteral(R"(\A-\d+\z)"));
    QString text = value.isString() ? value.toString() : QString::fromStdString(cellOf(value));
    // A negative number is no formula, and classes may be such.
    if (value.isString() && !text.isEmpty() && !text.front().isLetterOrNumber() && text.contains(formula) &&
        !text.contains(isId ? harmless : negativeNumber))
        text.prepend(u'\'');
    QByteArray bytes = text.toUtf8();
    const bool needsQuotes = std::ranges::any_of("\",;\t\r\n"sv, [&](char sign) { return bytes.contains(sign); });
    return needsQuotes ? '"' + bytes.replace('"', "\"\"") + '"' : bytes;
}

bool hasOtherLetters(const QByteArray& text) {
    return std::ranges::any_of(text, [](char byte) { return byte < 0; }) &&
           std::ranges::any_of(QString::fromUtf8(text),
                               [](QChar sign) { return sign.unicode() > 127 && sign.isLetter(); });
}

QByteArray writeCsv(const TextTable& table) {
    const auto cell = [&](size_t row, qsizetype column) {
        return table.rows.at(static_cast<qsizetype>(row))[table.columns[column]];
    };
    return toCsv({table.columns, static_cast<size_t>(table.rows.size()), cell}).join();
}

} // namespace

QList<QByteArray> toCsv(const LongTable& table, const Job& job) {
    constexpr size_t rowsInPiece = 4096;
    std::vector<QByteArray> pieces(table.rowCount / rowsInPiece + 2);
    for (const QString& name : table.columns)
        pieces[0] += csvCell(name) + (&name == &table.columns.last() ? '\n' : ',');
    forEachStretch(table.rowCount, rowsInPiece, job, Text::tr("Writing the table"), [&](size_t first, size_t end) {
        QByteArray& piece = pieces[first / rowsInPiece + 1];
        for (size_t row = first; row < end; ++row)
            for (qsizetype column = 0; column < table.columns.size(); ++column)
                piece.append(csvCell(table.cell(row, column), table.columns[column] == u"id"))
                    .append(column + 1 == table.columns.size() ? '\n' : ',');
        piece.squeeze();
    });
    // Without the mark, Excel reads other scripts as a code page. A file without them goes without, which suits more
    // programs.
    if (std::ranges::any_of(pieces, hasOtherLetters))
        pieces[0].prepend("\xEF\xBB\xBF");
    return {pieces.begin(), pieces.end()};
}

/// The separator is one of , ; tab and |. Blank rows are no rows. A row with the wrong number of fields is skipped,
/// with its reason.
Format csvFormat() {
    return {.title = "CSV", .extensions = {"csv", "tsv", "tab"}, .read = readCsv, .write = writeCsv};
}

} // namespace mps
