#include "core/io/formats/header_search.h"

#include <QString>

#include <algorithm>
#include <map>

namespace mps {
namespace {

size_t filledCells(const Cells& cells) {
    return cells.size() - std::ranges::count_if(cells, isBlank);
}

constexpr size_t usualLines = 50;
/// The rating of a line that names the text, or both ends of a link, and more.
constexpr int ratingOfSureHeader = 100;

bool hasDigit(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos;
}

/// Such as pandas' 0, 1, 2, or years.
bool countsColumns(const Cells& cells) {
    const auto isNextYear = [](const std::string& one, const std::string& next) {
        const int year = QByteArrayView(one).toInt();
        return year >= 1900 && year <= 2100 && next == std::to_string(year + 1);
    };
    return (cells.size() > 2 && cells[0] == "0" && cells[1] == "1" && cells[2] == "2") ||
           (cells.size() > 3 && std::ranges::adjacent_find(cells, isNextYear) != cells.end());
}

/// A header stands out from its columns: it has words above numbers and dates, and its names are not among the values.
bool isLikeItsRows(const Cells& first, std::span<const Cells> below) {
    const auto isSentence = [](const std::string& cell) {
        return std::ranges::count(cell, ' ') >= 4 && !cell.ends_with('?');
    };
    // A date or a sentence in its place outweighs one odd cell.
    int balance = 0;
    for (size_t column = 0; column < first.size(); ++column) {
        const std::string& own = first[column];
        int filled = 0;
        int withDigits = 0;
        int ofOwnShape = 0;
        bool recurs = false;
        for (const Cells& row : below) {
            if (row.size() != first.size() || row == first || row[column].empty())
                continue;
            ++filled;
            withDigits += hasDigit(row[column]) && !isSentence(row[column]) ? 1 : 0;
            ofOwnShape += shapeOf(row[column]) == shapeOf(own) ? 1 : 0;
            recurs = recurs || (isSentence(own) && isSentence(row[column])) ||
                     (first.size() <= 3 ? std::ranges::count(row, own) > 0 && !own.empty() : row[column] == own);
        }
        const bool isFormal = filled > 0 && withDigits == filled;
        if (isFormal && 2 * ofOwnShape > filled)
            balance += std::ranges::count(shapeOf(own), '9') > 2 ? 3 : 1;
        else if (isFormal && !hasDigit(own) && !isSentence(own) && (!own.empty() || column == 0))
            balance -= 2;
        else if (recurs)
            ++balance;
    }
    return balance > 0 && !countsColumns(first);
}

HeaderChoice chooseAmongFirst(std::span<const Cells> lines, const ReadOptions& options) {
    std::map<size_t, size_t> linesOfWidth{{1, 0}};
    size_t mostFilled = 0;
    for (const Cells& cells : lines)
        linesOfWidth[cells.size()] += cells.size() > 1 && filledCells(cells) > 0 ? 1 : 0;
    const auto [width, frequency] = *std::ranges::max_element(
        linesOfWidth, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
    for (const Cells& cells : lines)
        mostFilled = std::max(mostFilled, cells.size() == width ? filledCells(cells) : 0);
    const auto firstFull = static_cast<size_t>(
        std::ranges::find_if(
            lines, [&](const Cells& cells) { return cells.size() == width && 2 * filledCells(cells) > mostFilled; }) -
        lines.begin());

    HeaderChoice best{firstFull < lines.size() ? firstFull : 0, {0, frequency, width}};
    for (size_t line = 0; line < lines.size(); ++line) {
        const int rating = options.rateHeader(lines[line]);
        // Below a full line, one known name is more likely a value, such as a film called “Message”.
        if (rating > std::get<0>(best.merit) && (rating > 1 || line <= firstFull || width < 3))
            best = {line, {rating, 0, lines[line].size()}};
    }
    best.isFirstRow =
        std::get<0>(best.merit) == 0 && !lines.empty() && isLikeItsRows(lines[best.line], lines.subspan(best.line + 1));
    return best;
}

} // namespace

HeaderChoice chooseHeader(const std::vector<Cells>& lines, const ReadOptions& options) {
    const HeaderChoice first = chooseAmongFirst(std::span(lines).first(std::min(lines.size(), usualLines)), options);
    // Further down, only a line that is shaped unlike that one can start the table. The others are its rows.
    for (size_t line = usualLines; line < lines.size() && std::get<0>(first.merit) < ratingOfSureHeader; ++line) {
        const Cells& cells = lines[line];
        if (cells.size() == lines[first.line].size() && filledCells(cells) <= filledCells(lines[first.line]))
            continue;
        if (const int rating = options.rateHeader(cells); rating > ratingOfSureHeader)
            return {line, {rating, 0, cells.size()}};
    }
    return first;
}

Table tableOfRows(const std::vector<DraftRow>& rows, const ReadOptions& options) {
    std::vector<Cells> first;
    for (const DraftRow& row : rows | std::views::take(linesSearchedForHeader))
        first.push_back(row.cells);
    const HeaderChoice header = chooseHeader(first, options);
    Table table = header.isFirstRow ? Table::withoutHeader(first[header.line].size()) : Table(first.at(header.line));
    for (const DraftRow& row : std::span(rows).subspan(header.line + (header.isFirstRow ? 0 : 1)))
        table.add(row.line, row.cells);
    return table;
}

std::string shapeOf(std::string_view cell) {
    if (bool isNumber = false; std::isfinite(QByteArrayView(cell).toDouble(&isNumber)) && isNumber)
        return "9";
    std::string shape;
    for (const char byte : cell)
        if (const char kind = byte >= '0' && byte <= '9'            ? '9'
                              : byte < 0 || std::isalpha(byte) != 0 ? 'a'
                                                                    : byte;
            !shape.ends_with(kind))
            shape += kind;
    return shape;
}

void assignCell(std::string& cell, std::string_view text) {
    cell = trimmed(text);
    if (cell.find('\r') != std::string::npos)
        cell = QByteArray::fromStdString(cell).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

bool isBlank(std::string_view cell) {
    return cell.find_first_not_of("-=_ ") == std::string::npos;
}

std::string_view trimmed(std::string_view cell) {
    const auto isPlain = [](char byte) { return byte > ' ' && byte < '\x7F'; };
    if (cell.empty() || (isPlain(cell.front()) && isPlain(cell.back())))
        return cell;
    const QString text = QString::fromUtf8(cell);
    const QStringView kept = QStringView(text).trimmed();
    if (kept.isEmpty())
        return {};
    cell.remove_prefix(QStringView(text.constData(), kept.constData()).toUtf8().size());
    cell.remove_suffix(QStringView(kept.constData() + kept.size(), text.constData() + text.size()).toUtf8().size());
    return cell;
}

} // namespace mps
