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
