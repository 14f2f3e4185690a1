#include "core/io/formats/csv.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/checked.h"
#include "core/io/format.h"
#include "core/io/formats/csv_quoting.h"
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

/// Tab-separated files often know no quoting, so that a mark is just a mark.
enum class Quoting : uint8_t { Doubled, Backslash, None };

/// The file must be read again in this way.
struct OtherQuoting : std::exception {
    explicit OtherQuoting(Quoting own) : quoting(own) {}
    Quoting quoting;
};

arrow::csv::ParseOptions optionsFor(char separator, Quoting quoting) {
    arrow::csv::ParseOptions options;
    options.quoting = quoting != Quoting::None;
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
Cells splitRecord(std::string_view record, char separator, Quoting quoting) {
    arrow::csv::BlockParser parser(optionsFor(separator, quoting), /*num_cols=*/-1, /*first_row=*/-1,
                                   /*max_num_rows=*/1);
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
    HeaderChoice choice;
    int64_t lineOfBody = 1;
    qsizetype startOfBody = 0;
    bool hasSpaceAfterSeparator = false;
};

Header findHeader(const QByteArray& text, const ReadOptions& options) {
    std::vector<QByteArray> records;
    std::vector<qsizetype> starts{0};
    while (records.size() < linesSearchedForHeader && starts.back() < text.size()) {
        const qsizetype length = lengthOfRecord(QByteArrayView(text).sliced(starts.back()));
        records.push_back(text.mid(starts.back(), std::min(length, longestHeader)));
        starts.push_back(starts.back() + length);
    }
    Header best{.choice = {.merit = {-1, 0, 0}}};
    for (const char separator : options.separator != 0 ? std::string(1, options.separator) : std::string("\t,;|")) {
        std::vector<Cells> lines;
        lines.reserve(records.size());
        for (const QByteArray& record : records) {
            const std::string own =
                QByteArray(record).replace(separator + QByteArray(" \""), separator + QByteArray("\"")).toStdString();
            const bool isPlain = separator == '\t' && !isWellQuoted(trimmed(own), separator);
            lines.push_back(splitRecord(own, separator, isPlain ? Quoting::None : Quoting::Doubled));
        }
        if (const HeaderChoice choice = chooseHeader(lines, options);
            !lines.empty() && choice.merit > best.choice.merit) {
            const qsizetype body = starts[choice.line + (choice.isFirstRow ? 0 : 1)];
            const QByteArray& record = records[choice.line];
            best = {lines[choice.line],
                    separator,
                    choice,
                    QByteArrayView(text).first(body).count('\n') + 1,
                    body,
                    record.contains(QByteArray(1, separator) + (choice.isFirstRow ? " \"" : " "))};
        }
    }
    return best;
}

class BodyReader {
public:
    BodyReader(const Header& header, Quoting quoting, std::string fileName, size_t rowLimit)
        : fileName_(std::move(fileName)), separator_(header.separator), quoting_(quoting), rowLimit_(rowLimit),
          fieldCount_(static_cast<int>(header.cells.size())), line_(header.lineOfBody),
          table_(header.choice.isFirstRow ? Table::withoutHeader(header.cells.size()) : Table(header.cells)) {
        while (table_.header.size() > 1 && table_.header.back().empty())
            table_.header.pop_back();
    }

    Table read(std::string_view body, const Job& job) {
        const size_t lines =
            std::min<size_t>(rowLimit_, rowLimit_ < body.size() ? rowLimit_ : QByteArrayView(body).count('\n') + 1);
        table_.reserve(lines, std::min(lines * fieldCount_, body.size()));
        for (size_t position = 0, window = bytesAtOnce; position < body.size() && table_.size() < rowLimit_;) {
            job.report(Text::tr("Reading {0}").with(fileName_),
                       static_cast<double>(position) / static_cast<double>(body.size()));
            // The last line may lack its end.
            const size_t used = position + window < body.size() ? readBlock(body.substr(position, window))
                                                                : readBlock(std::string(body.substr(position)) + '\n');
            if (used == 0 && (position + window >= body.size() || window > 4 * bytesAtOnce))
                tryOtherQuoting(body.substr(position, body.find('\n', position) - position));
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

    void tryOtherQuoting(std::string_view record) const {
        const std::string_view line = record.substr(0, record.find('\n'));
        if (quoting_ == Quoting::Doubled && line.find("\\\"") != std::string_view::npos &&
            isWellQuoted(withQuotesDoubled(line).toStdString(), separator_))
            throw OtherQuoting(Quoting::Backslash);
        if (quoting_ != Quoting::None && separator_ == '\t')
            throw OtherQuoting(Quoting::None);
    }

    /// Reads the whole records of a block, and returns their length.
    size_t readBlock(std::string_view block) {
        std::map<int64_t, std::string> misfits;
        arrow::csv::ParseOptions options = optionsFor(separator_, quoting_);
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
                const Cells own = splitRecord(misfit->second, separator_, quoting_);
                add(std::vector<std::string_view>(own.begin(), own.end()), std::ranges::count(misfit->second, '\n'),
                    block);
            } else {
                const std::span row(std::exchange(next, next + fieldCount_), fieldCount_);
                int64_t breaks = 0;
                for (std::string_view& cell : row) {
                    breaks += cell.find('\n') == std::string_view::npos ? 0 : std::ranges::count(cell, '\n');
                    cell = trimmed(cell);
                }
                add(row, breaks, block);
            }
        }
        return used;
    }

    /// Takes the record's own text off the start of `rest`.
    void add(std::span<const std::string_view> cells, int64_t lineBreaks, std::string_view& rest) {
        size_t length = 0;
        for (int64_t line = 0; line <= lineBreaks; ++line)
            length = std::min(rest.find('\n', length), rest.size() - 1) + 1;
        const std::string_view record = rest.substr(0, length - 1);
        rest.remove_prefix(length);
        if (quoting_ != Quoting::None &&
            (!isWellQuoted(record, separator_) || (lineBreaks > 0 && swallowsRows(record)))) {
            tryOtherQuoting(record);
            if (lineBreaks > 0)
                failUnclosedQuote();
        }
        const size_t columns = table_.header.size();
        while (cells.size() > columns && cells.back().empty())
            cells = cells.first(cells.size() - 1);
        if (!std::ranges::all_of(cells, isBlank)) {
            if (cells.size() == columns)
                table_.add(line_, cells);
            else
                table_.skipped.push_back(
                    {line_, Text::tr("it has {0} fields, but the header has {1}").note(cells.size(), columns),
                     join(Cells(cells.begin(), cells.end()), std::string(1, separator_))});
        }
        line_ += 1 + lineBreaks;
    }

    /// A stray quotation mark can be closed by another, rows later. The sign is that each line is a row by itself. Text
    /// is full of commas, so there the lines must also start or end as rows do.
    [[nodiscard]] bool swallowsRows(std::string_view record) const {
        std::vector<Cells> lines;
        for (const auto line : record | std::views::split('\n')) {
            const std::string_view own(line.begin(), line.end());
            if (!own.empty() && lines.emplace_back(splitRecord(own, separator_, Quoting::None)).size() !=
                                    static_cast<size_t>(fieldCount_))
                return false;
        }
        const bool quotesAll =
            lines.size() > 1 && lines[0][0].size() > 1 && lines[0][0].starts_with('"') && lines[0][0].ends_with('"');
        if (fieldCount_ < 2 || lines.size() < 2 || quotesAll)
            return false;
        const std::string shape = shapeOf(lines[0][0]);
        const auto startsAlike = [&](const Cells& line) { return shapeOf(line[0]) == shape; };
        const auto endsAlike = [&](const TableRow& row) {
            return !lines[0].back().empty() && row[fieldCount_ - 1] == lines[0].back();
        };
        return separator_ == '\t' ||
               (shape.find('9') != std::string::npos && std::ranges::all_of(lines, startsAlike)) ||
               std::ranges::any_of(table_.rows() | std::views::reverse | std::views::take(100), endsAlike);
    }

    std::string fileName_;
    char separator_;
    Quoting quoting_;
    size_t rowLimit_;
    int fieldCount_;
    int64_t line_;
    Table table_;
};

std::vector<Table> readCsv(const InputFile& file, const ReadOptions& options, const Job& job) {
    const QByteArray text = options.headerLine.isEmpty() ? options.decode() : options.headerLine + options.decode();
    const Header header = findHeader(text, options);
    std::vector<Table> tables{Table(header.cells)};
    if (header.cells.empty() || header.cells.size() > maximumColumns)
        return tables;
    QByteArray body = QByteArray::fromRawData(text.constData() + header.startOfBody, text.size() - header.startOfBody);
    if (header.hasSpaceAfterSeparator)
        body = withoutSpacesBeforeQuotes(body, header.separator);
    for (Quoting quoting = Quoting::Doubled;;) {
        try {
            const QByteArray own = quoting == Quoting::Backslash ? withQuotesDoubled(body) : body;
            tables[0] = BodyReader(header, quoting, file.name, options.rowLimit)
                            .read({own.constData(), static_cast<size_t>(own.size())}, job);
            tables[0].moveLines(options.headerLine.isEmpty() ? 0 : -1);
            return tables;
        } catch (const OtherQuoting& other) {
            quoting = other.quoting;
        }
    }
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
    return toCsv(LongTable::of(table)).join();
}

} // namespace

QList<QByteArray> toCsv(const LongTable& table, const Job& job) {
    constexpr size_t rowsInPiece = 4096;
    std::vector<QByteArray> pieces(table.rowCount / rowsInPiece + 2);
    for (const QString& name : table.columns)
        pieces[0] += csvCell(name) + (&name == &table.columns.last() ? '\n' : ',');
    std::vector<bool> holdsIds;
    for (const QString& name : table.columns)
        holdsIds.push_back(name == u"id" || name == u"source" || name == u"target");
    forEachStretch(table.rowCount, rowsInPiece, job, Text::tr("Writing the table"), [&](size_t first, size_t end) {
        QByteArray& piece = pieces[first / rowsInPiece + 1];
        for (size_t row = first; row < end; ++row)
            for (qsizetype column = 0; column < table.columns.size(); ++column)
                piece.append(csvCell(table.cell(row, column), holdsIds[column]))
                    .append(column + 1 == table.columns.size() ? '\n' : ',');
        piece.squeeze();
    });
    // Without the mark, Excel reads other scripts as a code page. A file without them goes without, which suits more
    // programs.
    if (std::ranges::any_of(pieces, hasOtherLetters))
        pieces[0].prepend("\xEF\xBB\xBF");
    return {pieces.begin(), pieces.end()};
}

bool isTable(const QByteArray& text, const ReadOptions& options) {
    constexpr qsizetype linesCounted = 50;
    const Header header = findHeader(text, options);
    const auto [rating, linesOfWidth, width] = header.choice.merit;
    if (options.separator != 0 || rating > 1 || (rating == 1 && header.choice.line == 0))
        return true;
    QList<QByteArray> lines = text.left(longestHeader).split('\n').mid(0, linesCounted);
    lines.removeAll("");
    // In a sentence, a space follows a comma.
    const QByteArray start = lines.join('\n');
    const bool isProse =
        header.separator != '\t' && start.count(header.separator) == start.count(header.separator + QByteArray(" "));
    return width > 1 && linesOfWidth > 1 && 5 * linesOfWidth >= 4 * static_cast<size_t>(lines.size()) && !isProse;
}

/// The separator is one of , ; tab and |. Blank rows are no rows. A row with the wrong number of fields is skipped,
/// with its reason.
Format csvFormat() {
    return {.title = "CSV", .extensions = {"csv", "tsv", "tab"}, .read = readCsv, .write = writeCsv};
}

} // namespace mps
