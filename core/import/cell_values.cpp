#include "core/import/cell_values.h"

#include "core/data/folding.h"
#include "core/io/formats/header_search.h"
#include "core/io/formats/json_syntax.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>
#include <map>
#include <ranges>
#include <set>

namespace mps {
namespace {

/// An item may be a pair such as ["Boston", "GPE"], or an object such as {"start": 3, "tag": "flood"}.
QString nameIn(const QJsonValue& item) {
    for (const char* key : {"tag", "username", "screen_name", "userName", "acct", "handle", "uniqueId",
                            "normalized_text", "text", "full_name", "fullName", "name"})
        if (const QJsonValue name = item[QLatin1StringView(key)]; name.isString())
            return name.toString();
    return (item.isArray() ? item[0] : item.isObject() ? item[u"id"] : item).toVariant().toString();
}

/// Undefined for a cell that is no list or dictionary of JSON, Python or R.
QJsonValue structureOf(std::string_view cell) {
    const bool isOfR = cell.starts_with("c(\"") && cell.ends_with(')');
    cell.remove_prefix(isOfR ? 1 : 0);
    const bool isBracketed =
        isOfR || (cell.starts_with('[') && cell.ends_with(']')) || (cell.starts_with('{') && cell.ends_with('}'));
    QJsonParseError error;
    const QJsonValue value = isBracketed ? QJsonValue::fromJson(strictJson(cell), &error) : QJsonValue();
    return isBracketed && error.error == QJsonParseError::NoError ? value : QJsonValue::Undefined;
}

} // namespace

bool isMissing(std::string_view cell) {
    // Nan and Null are names.
    constexpr std::array<std::string_view, 12> spellings{"",    "NA",  "N/A",  "n/a",  "#N/A", "nan",
                                                         "NaN", "NAN", "null", "NULL", "<NA>", "[]"};
    return cell.size() <= 4 && std::ranges::count(spellings, cell) > 0;
}

std::string cleanIdentifier(std::string_view cell) {
    static const QRegularExpression wrapped(QStringLiteral(R"(^(?:=?"|'|\[)?(-?\d+)(?:\.0+)?["'\]]?$)"));
    if (isMissing(cell))
        return {};
    if (std::string_view("='\"[").find(cell.front()) == std::string_view::npos &&
        (!cell.ends_with('0') || cell.find('.') == std::string_view::npos))
        return std::string(cell);
    const QRegularExpressionMatch match = wrapped.match(QString::fromUtf8(cell));
    return match.hasMatch() ? match.captured(1).toStdString() : std::string(cell);
}

std::string nameInCell(std::string cell) {
    const QJsonValue value = cell.starts_with('{') ? structureOf(cell) : QJsonValue();
    return value.isObject() ? nameIn(value).trimmed().toStdString() : std::move(cell);
}

std::vector<std::string> splitList(std::string_view cell, const std::string& separators) {
    static const QRegularExpression pythonItem(
        QStringLiteral(R"re(\s*(?|u?'((?:[^'\\]|\\.)*)'|u?"([^"]*)"|([^,]+)))re"));
    if (isMissing(cell))
        return {};
    const auto isPlain = [&](char byte) {
        return byte >= ' ' && byte != '[' && byte != '{' && byte != '"' && separators.find(byte) == std::string::npos;
    };
    if (std::ranges::all_of(cell, isPlain) && cell.find("  ") == std::string_view::npos && cell == trimmed(cell))
        return {cleanIdentifier(cell)};
    QString text = QString::fromUtf8(cell);
    QStringList items;
    if (const QJsonValue json = structureOf(cell); !json.isUndefined()) {
        for (const QJsonValueConstRef item : json.isArray() ? json.toArray() : QJsonArray{json})
            items << nameIn(item);
    } else if (!text.startsWith(u'[') || !text.endsWith(u']')) {
        for (const char separator : separators)
            text.replace(QChar::fromLatin1(separator), QChar::Null);
        items = text.split(QChar::Null);
    } else {
        // Items without quotation marks, or objects as Python prints them.
        static const QRegularExpression object(
            QStringLiteral(R"re(\b(?:username|screen_name)=(?|'([^']*)'|"([^"]*)"))re"));
        for (const QRegularExpressionMatch& match :
             (text.contains(object) ? object : pythonItem).globalMatch(text.mid(1).chopped(1)))
            items << match.captured(1);
    }
    std::vector<std::string> values;
    for (const QString& item : items)
        if (const QString value = item.simplified(); !value.isEmpty())
            values.push_back(cleanIdentifier(value.toStdString()));
    std::erase(values, "");
    return values;
}

std::optional<double> readNumber(std::string_view cell, DecimalMark mark) {
    static const QRegularExpression grouped(
        QStringLiteral(R"(^[+-]?[1-9]\d{0,2}(?:([.,' ])\d{3})(?:\1\d{3})*(?!\1)([.,]\d+)?$)"));
    bool isNumber = false;
    double value = mark == DecimalMark::Comma ? 0 : QByteArrayView(cell).toDouble(&isNumber);
    if (!isNumber) {
        QString text = QString::fromStdString(fold(cell)).replace(u'−', u'-');
        if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch()) {
            const QChar between = match.captured(1).front();
            const bool isOnlyMark = text.count(between) == 1 && !match.hasCaptured(2);
            if (!isOnlyMark ||
                (between == u',' ? mark == DecimalMark::Point : between != u'.' || mark == DecimalMark::Comma))
                text.remove(between);
        }
        value = text.replace(u',', u'.').toDouble(&isNumber);
    }
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

DecimalMark decimalMarkOf(std::string_view cell) {
    static const QRegularExpression fraction(
        QStringLiteral(R"(^[^.,]*?(?:(?<!\d)0|\d{4}|\d[.,]\d{3})([.,])\d+$|([.,])(?:\d\d?|\d{4,})$)"));
    if (cell.find_first_of(".,") == std::string::npos)
        return DecimalMark::Unknown;
    const QString text = QString::fromUtf8(cell);
    if (text.count(u',') > 1 || text.count(u'.') > 1)
        return text.count(u',') > 1 ? DecimalMark::Point : DecimalMark::Comma;
    const QRegularExpressionMatch match = fraction.match(text);
    return !match.hasMatch()                               ? DecimalMark::Unknown
           : match.captured(1) + match.captured(2) == u"," ? DecimalMark::Comma
                                                           : DecimalMark::Point;
}

std::optional<Part> readPart(std::string_view cell) {
    static const std::map<std::string, Part> parts{
        {"train", Part::Train},      {"training", Part::Train}, {"validation", Part::Validation},
        {"valid", Part::Validation}, {"val", Part::Validation}, {"dev", Part::Validation},
        {"test", Part::Test},        {"testing", Part::Test}};
    if (isMissing(cell))
        return Part::None;
    const auto entry = parts.find(fold(cell));
    return entry == parts.end() ? std::nullopt : std::optional(entry->second);
}

void LabelCollector::addRow(const std::vector<std::string>& names) {
    ClassSet& row = rows_.emplace_back();
    for (const std::string& name : names) {
        row.push_back(spellings_.add(name));
        uses_.resize(spellings_.size());
        ++uses_[row.back()];
    }
}

Labels LabelCollector::finish() {
    const std::vector<std::string>& names = spellings_.names();
    std::map<std::pair<double, std::string>, std::map<std::string, int>> spellingsOfClass;
    for (int spelling = 0; spelling < spellings_.size(); ++spelling)
        spellingsOfClass[{readNumber(names[spelling]).value_or(HUGE_VAL), fold(names[spelling])}][names[spelling]] =
            spelling;
    Labels labels{.ofNode = std::move(rows_)};
    std::vector<int> classOf(names.size());
    for (const auto& spellings : spellingsOfClass | std::views::values) {
        for (const int spelling : spellings | std::views::values)
            classOf[spelling] = static_cast<int>(labels.classes.size());
        labels.classes.push_back(
            std::ranges::max_element(spellings, {}, [&](const auto& entry) { return uses_[entry.second]; })->first);
    }
    for (ClassSet& row : labels.ofNode) {
        std::ranges::transform(row, row.begin(), [&](int spelling) { return classOf[spelling]; });
        std::ranges::sort(row);
        row.erase(std::ranges::unique(row).begin(), row.end());
    }
    return labels;
}

} // namespace mps
