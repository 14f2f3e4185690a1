#include "core/formats/tables/header_search.h"

#include <QString>

#include <algorithm>
#include <map>

namespace mps {
namespace {

size_t filledCells(const Cells& cells) {
    return cells.size() - std::ranges::count_if(cells, isBlank);
}

} // namespace

HeaderChoice chooseHeader(const std::vector<Cells>& lines, const ReadOptions& options) {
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

bool isBlank(const std::string& cell) {
    return cell.find_first_not_of("-=_ ") == std::string::npos;
}

std::string trimmed(std::string_view cell) {
    const auto isPlain = [](char byte) { return byte > ' ' && byte < '\x7F'; };
    if (cell.empty() || (isPlain(cell.front()) && isPlain(cell.back())))
        return std::string(cell);
    return QString::fromUtf8(cell).trimmed().toStdString();
}

} // namespace mps
