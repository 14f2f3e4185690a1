#include "core/reports/privacy/contact_details.h"

#include <cmath>

namespace mps {
namespace {

constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;

QString degreesText(double degrees) {
    return QString::number(roundedDegrees(degrees), 'f', 1);
}

QString withRoundedCoordinates(const QString& text) {
    // A pair with three decimals each, or with two and a sign or a direction (1 to 3); a number with five (4); or
    // degrees and minutes (5, 6).
    static const QRegularExpression coordinate(
        QStringLiteral(R"((?<![0-9.])(?:(?|([0-9]{1,2}[.,][0-9]{4,})([^0-9]{1,14})([0-9]{1,3}[.,][0-9]{4,}))"
                       R"(|([0-9]{1,2}\.[0-9]{3,})(°? ?[NS]?[,; ] ?-?)([0-9]{1,3}\.[0-9]{3,}))"
                       R"(|([0-9]{1,2}\.[0-9]{2,})(, ?-|°? ?[NS],? ?)([0-9]{1,3}\.[0-9]{2,})))"
                       R"(|((?:1[0-8][0-9]|[1-9]?[0-9])[.,][0-9]{5,})(?![0-9]|\.[0-9]))"
                       R"(|([0-9]{1,3})° ?([0-9]{1,2}(?:\.[0-9]+)?)['′’](?: ?[0-9.]+(?:"|”|''|′′))?))"));
    static const QRegularExpression plusCode(QStringLiteral(R"(\b[2-9CFGHJMPQRVWX]{4,8}\+[2-9CFGHJMPQRVWX]{2,3}\b)"));
    return rewritten(QString(text).replace(plusCode, QStringLiteral("[place]")), coordinate,
                     [](const QRegularExpressionMatch& match) {
                         const auto number = [&](int group) {
                             return match.captured(group).replace(u',', u'.').toDouble();
                         };
                         if (match.hasCaptured(1))
                             return QString(degreesText(number(1)) + match.captured(2) + degreesText(number(3)));
                         if (match.hasCaptured(4))
                             return degreesText(number(4));
                         return QString(degreesText(number(5) + number(6) / 60) + u'°');
                     });
}

} // namespace

double roundedDegrees(double degrees) {
    return std::round(10 * degrees) / 10;
}

QString withoutTellingNumbers(const QString& text) {
    static const QRegularExpression sevenDigits(
        QStringLiteral(R"((?<!\d|user)(?:\(?\+ ?|\()?\d(?:[\p{Pd}._ /()]{0,3}\d){6,})"), unicode);
    // Dates with the hour that may follow, years, round amounts and ranges, and coordinates that are rounded already.
    static const QRegularExpression harmless(
        QStringLiteral(R"(\A\(?(?:(?:(?:19|20)\d\d[-/.][01]?\d[-/.][0-3]?\d|[0-3]?\d[-/.][0-3]?\d[-/.](?:19|20)\d\d))"
                       R"((?:[ -]+\d\d?)?|(?:(?:19|20)\d\d[\p{Pd}/ ]{0,3}){2,}(?<=[\p{Pd}/ ]\d{4}))"
                       R"(|[1-9]\d{0,2}(?:[. ]?\d{3})?[. ]?\d\d0[. ]?000|\d{1,4}00 ?\p{Pd} ?\d{1,4}00)"
                       R"(|\d{1,2}\.\d -?\d{1,3}\.\d)\z)"),
        unicode);
    return rewritten(withRoundedCoordinates(text), sevenDigits, [](const QRegularExpressionMatch& match) {
        return match.captured().contains(harmless) ? match.captured() : QStringLiteral("[number]");
    });
}

QString withoutAddresses(QString text) {
    const QString number = R"(\d{1,5}[a-zA-Z]?)";
    const QString name = R"(\p{Lu}[\p{L}'’.-]*)";
    const QString streetBefore =
        "(?i:calle|avenida|carrera|rua|rue|viale|piazza|jalan)(?: \\p{Ll}{2,5}){0,2}(?: " + name + "){1,3}";
    const QString streetAfter = "(?:(?:" + name + "|\\d+(?:st|nd|rd|th)) ){1,3}" +
                                "(?i:street|st|road|rd|avenue|ave|lane|ln|drive|blvd|boulevard|crescent)\\b";
    static const QRegularExpression house(
        R"((?<![\w.,:/-]))" + number + "(?=,? (?:" + streetBefore + '|' + streetAfter + "))|(?:\\b" + streetBefore +
            R"(|\p{L}(?:straße|strasse)),? (?:#|[Nn][o°º]\.? ?)?\K)" + number + R"((?![\w%]|[.,:/-]\d))",
        unicode);
    static const QRegularExpression contact(
        R"(\b(?i:call|contact|phone|text|ask for|llam[ae]r? a|contactar a|appele[rz]|contacte[rz]) \K)" + name +
            "(?: " + name + R"(){0,2}(?=[ ,:(-]{1,3}(?:\p{Ll}{2,3} )?\[(?:number|e-mail)\]))",
        unicode);
    return text.replace(contact, QStringLiteral("[name]")).replace(house, QStringLiteral("[number]"));
}

QString rewritten(const QString& text, const QRegularExpression& pattern,
                  const std::function<QString(const QRegularExpressionMatch&)>& ofMatch,
                  const std::function<QString(const QString&)>& ofRest) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += ofRest(text.mid(copied, match.capturedStart() - copied)) + ofMatch(match);
        copied = match.capturedEnd();
    }
    return result + ofRest(text.mid(copied));
}

} // namespace mps
