#include "core/import/cell_values.h"

#include "core/data/folding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>

namespace mps {
namespace {

/// An item may be a pair such as ["Boston", "GPE"], or an object such as {"start": 3, "tag": "flood"}.
QString nameIn(const QJsonValue& item) {
    for (const char* key : {"tag", "username", "screen_name", "acct", "normalized_text", "text", "name"})
        if (const QJsonValue name = item[QLatin1StringView(key)]; name.isString())
            return name.toString();
    return (item.isArray() ? item[0] : item).toVariant().toString();
}

} // namespace

bool isMissing(const std::string& cell) {
    static const std::set<QByteArray> spellings{"", "n/a", "#n/a", "nan", "null", "<na>", "[]"};
    return cell.size() <= 4 && (cell == "NA" || spellings.contains(QByteArray::fromStdString(cell).toLower()));
}

std::string cleanIdentifier(const std::string& cell) {
    static const QRegularExpression wrapped(QStringLiteral(R"(^(?:=?"|'|\[)?(-?\d+)(?:\.0+)?["'\]]?$)"));
    if (isMissing(cell))
        return {};
    if (std::string_view("='\"[").find(cell.front()) == std::string_view::npos && !cell.ends_with("0"))
        return cell;
    const QRegularExpressionMatch match = wrapped.match(QString::fromStdString(cell));
    return match.hasMatch() ? match.captured(1).toStdString() : cell;
}

bool isRuinedIdentifier(const std::string& identifier) {
    static const QRegularExpression exponent(QStringLiteral(R"(^\d(?:[.,]\d+)?[eE]\+\d+$)"));
    return identifier.find('+') != std::string::npos && exponent.match(QString::fromStdString(identifier)).hasMatch();
}

std::vector<std::string> splitList(const std::string& cell, const std::string& separators) {
    static const QRegularExpression pythonItem(
        QStringLiteral(R"re(\s*(?|u?'((?:[^'\\]|\\.)*)'|u?"([^"]*)"|([^,]+)))re"));
    if (isMissing(cell))
        return {};
    QString text = QString::fromStdString(cell);
    QStringList items;
    if (!text.startsWith(u'[') || !text.endsWith(u']')) {
        for (const char separator : separators)
            text.replace(QChar::fromLatin1(separator), QChar::Null);
        items = text.split(QChar::Null);
    } else if (const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8()); json.isArray()) {
        for (const QJsonValueConstRef item : json.array())
            items << nameIn(item);
    } else {
        // A list of pairs, such as [('Boston', 'GPE')], gives each pair's first item.
        static const QRegularExpression pair(QStringLiteral(R"re(\(('[^']*'|"[^"]*"),[^)]*\))re"));
        for (const QRegularExpressionMatch& match :
             pythonItem.globalMatch(text.mid(1).chopped(1).replace(pair, QStringLiteral("\\1"))))
            items << match.captured(1);
    }
    std::vector<std::string> values;
    for (const QString& item : items)
        if (const QString value = item.simplified(); !value.isEmpty())
            values.push_back(cleanIdentifier(value.toStdString()));
    std::erase(values, "");
    return values;
}

std::optional<double> readNumber(const std::string& cell, DecimalMark mark) {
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

DecimalMark decimalMarkOf(const std::string& cell) {
    static const QRegularExpression fraction(
        QStringLiteral(R"(^[^.,]*?(?:(?<!\d)0|\d{4}|\d[.,]\d{3})([.,])\d+$|([.,])(?:\d\d?|\d{4,})$)"));
    if (cell.find_first_of(".,") == std::string::npos)
        return DecimalMark::Unknown;
    const QString text = QString::fromStdString(cell);
    if (text.count(u',') > 1 || text.count(u'.') > 1)
        return text.count(u',') > 1 ? DecimalMark::Point : DecimalMark::Comma;
    const QRegularExpressionMatch match = fraction.match(text);
    return !match.hasMatch()                               ? DecimalMark::Unknown
           : match.captured(1) + match.captured(2) == u"," ? DecimalMark::Comma
                                                           : DecimalMark::Point;
}

std::optional<Part> readPart(const std::string& cell) {
    static const std::map<std::string, Part> parts{
        {"train", Part::Train},      {"training", Part::Train}, {"validation", Part::Validation},
        {"valid", Part::Validation}, {"val", Part::Validation}, {"dev", Part::Validation},
        {"test", Part::Test},        {"testing", Part::Test}};
    if (isMissing(cell))
        return Part::None;
    const auto entry = parts.find(fold(cell));
    return entry == parts.end() ? std::nullopt : std::optional(entry->second);
}

Labels labelsFromNames(const std::vector<std::vector<std::string>>& namesOfRow) {
    std::map<std::string, int> uses;
    for (const std::vector<std::string>& names : namesOfRow)
        for (const std::string& name : names)
            ++uses[name];

    using SortKey = std::pair<double, std::string>;
    std::map<SortKey, std::vector<std::string>> spellingsOfClass;
    for (const auto& entry : uses)
        spellingsOfClass[{readNumber(entry.first).value_or(HUGE_VAL), fold(entry.first)}].push_back(entry.first);

    Labels labels;
    std::map<std::string, int> classOfSpelling;
    for (const auto& entry : spellingsOfClass) {
        for (const std::string& spelling : entry.second)
            classOfSpelling[spelling] = static_cast<int>(labels.classes.size());
        labels.classes.push_back(
            std::ranges::max(entry.second, {}, [&](const std::string& name) { return uses[name]; }));
    }
    for (const std::vector<std::string>& names : namesOfRow) {
        std::set<int> classes;
        for (const std::string& name : names)
            classes.insert(classOfSpelling[name]);
        labels.ofNode.emplace_back(classes.begin(), classes.end());
    }
    return labels;
}

} // namespace mps
