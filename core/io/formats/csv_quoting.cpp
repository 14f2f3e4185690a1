#include "core/io/formats/csv_quoting.h"

#include <QRegularExpression>

namespace mps {

bool isWellQuoted(std::string_view record, char separator) {
    constexpr size_t none = std::string_view::npos;
    for (size_t place = record.find('"'); place != none; place = record.find('"', place + 1)) {
        if (place > 0 && record[place - 1] != separator)
            continue;
        place = record.find('"', place + 1);
        while (place != none && record.substr(place).starts_with("\"\""))
            place = record.find('"', place + 2);
        if (place == none)
            return false;
        const size_t next = separator == ' ' ? place + 1 : record.find_first_not_of(' ', place + 1);
        if (next < record.size() && record[next] != separator)
            return false;
    }
    return true;
}

QByteArray withQuotesDoubled(QByteArrayView text) {
    QByteArray doubled = text.toByteArray();
    for (qsizetype place = text.indexOf('\\'); place >= 0 && place + 1 < text.size();
         place = text.indexOf('\\', place + 2))
        if (text[place + 1] == '"')
            doubled[place] = '"';
    return doubled;
}

// An odd run of marks opens or closes a field.
QByteArray withoutSpacesBeforeQuotes(const QByteArray& body, char separator) {
    const QRegularExpression spaces(
        QStringLiteral(R"((?<=[%1]) +(?=(?:"")*"(?!")|""(?:[%1]|\n|$)))").arg(QChar::fromLatin1(separator)));
    return QString::fromUtf8(body).remove(spaces).toUtf8();
}

qsizetype lengthOfRecord(QByteArrayView text) {
    constexpr int linesOfCellAtMost = 200;
    const auto endOfLine = [&](qsizetype start) {
        const qsizetype end = text.indexOf('\n', start);
        return end < 0 ? text.size() : end + 1;
    };
    const qsizetype first = endOfLine(0);
    qsizetype end = first;
    qsizetype marks = text.first(first).count('"');
    for (int line = 0; marks % 2 != 0 && line < linesOfCellAtMost; ++line) {
        const qsizetype start = std::exchange(end, endOfLine(end));
        marks += text.sliced(start, end - start).count('"');
    }
    const QByteArrayView record = text.first(end).trimmed();
    const auto fits = [&](char separator) {
        return (record.startsWith('"') || text.first(first).contains(QByteArray(1, separator) + '"')) &&
               isWellQuoted({record.data(), static_cast<size_t>(record.size())}, separator);
    };
    return end > first && marks % 2 == 0 && std::ranges::any_of(std::string_view(",;\t|"), fits) ? end : first;
}

} // namespace mps
