#include "core/import/date_parts.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/time_zones.h"

#include <QRegularExpression>

#include <charconv>

namespace mps {
namespace {

constexpr size_t longestDate = 120;

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Reads a text from left to right. Regular expressions would take most of the time of an import.
struct Cursor {
    std::string_view rest;

    std::string_view takeWhile(bool (*test)(char)) {
        const std::string_view taken(rest.begin(), std::ranges::find_if_not(rest, test));
        rest.remove_prefix(taken.size());
        return taken;
    }

    /// Letter case does not matter.
    bool take(std::string_view lowerCase) {
        const bool isThere = std::ranges::equal(rest.substr(0, lowerCase.size()), lowerCase, {}, [](char byte) {
            return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
        });
        rest.remove_prefix(isThere ? lowerCase.size() : 0);
        return isThere;
    }

    void skipSpaces() {
        takeWhile([](char byte) { return byte == ' '; });
    }
    [[nodiscard]] bool isAt(std::string_view signs) const {
        return rest.size() > 1 && signs.find(rest[0]) != std::string_view::npos && isDigit(rest[1]);
    }
};

int valueOfDigits(std::string_view digits) {
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

/// Rewrites the clocks that have no colon: 20300314T0815, 8h15, 8時15分, 8.15 after a date, and 8 pm.
std::string withColons(const std::string& text) {
    static const QRegularExpression compact(
        QStringLiteral(R"(^((?:19|20|21)\d\d)(\d\d)(\d\d)(?:[T_ -]?(\d\d)(\d\d)(\d\d)?)?(?!\d))"));
    static const QRegularExpression clock(
        QStringLiteral(
            R"((?|(?<![\d.])(\d\d?) ?[h時时点시] ?(\d\d?)(?: ?(?:[分분]|min))?(?: ?(\d\d?) ?[秒초s])?|^\D*\d+\D+\d.*?[\s,T]\K(\d\d?)\.(\d\d)(?:\.(\d\d))?(?=\D*$)|(?<=\s)(\d\d?)(?= ?[ap]\.?m\b)))"),
        QRegularExpression::CaseInsensitiveOption);
    QString own = QString::fromStdString(text);
    const auto rewrite = [&](const QRegularExpressionMatch& match, const QString& date, int first) {
        const QString time = match.captured(first) + u':' + match.captured(first + 1).rightJustified(2, u'0') + u':' +
                             match.captured(first + 2).rightJustified(2, u'0');
        own.replace(match.capturedStart(), match.capturedLength(),
                    date + (match.hasCaptured(first) ? time : QString()));
    };
    if (const QRegularExpressionMatch date = compact.match(own); date.hasMatch())
        rewrite(date, date.captured(1) + u'-' + date.captured(2) + u'-' + date.captured(3) + u' ', 4);
    else if (const QRegularExpressionMatch match = own.contains(u':') ? QRegularExpressionMatch() : clock.match(own);
             match.hasMatch())
        rewrite(match, {}, 1);
    return own.toStdString();
}

void takeZone(Cursor& cursor, DateParts& parts) {
    cursor.skipSpaces();
    Cursor own = cursor;
    const bool isBracketed = own.take("(") || own.take("[");
    const std::string_view letters =
        Cursor(own).takeWhile([](char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; });
    const bool isUtc =
        (letters.size() == 3 && (own.take("utc") || own.take("gmt"))) || (letters.size() == 1 && own.take("z"));
    own.skipSpaces();
    if (own.isAt("+-")) {
        const int sign = own.take("-") ? -1 : static_cast<int>(own.take("+"));
        const std::string_view digits = own.takeWhile(isDigit);
        const size_t ofHours = digits.size() > 2 ? digits.size() - 2 : 2;
        const std::string_view minutes =
            own.take(":") ? own.takeWhile(isDigit) : digits.substr(std::min(ofHours, digits.size()));
        parts.offset = sign * (valueOfDigits(digits.substr(0, ofHours)) * 3600.0 + valueOfDigits(minutes) * 60.0);
    } else if (!isUtc) {
        std::string_view name = Cursor(own).takeWhile([](char byte) {
            return std::isalpha(static_cast<unsigned char>(byte)) != 0 ||
                   std::string_view("/_- ").find(byte) != std::string_view::npos;
        });
        name = name.substr(0, name.find_last_not_of(' ') + 1);
        const bool isAbbreviation = letters.size() >= 2 && letters.size() <= 5 &&
                                    std::ranges::all_of(letters, [](char byte) { return byte <= 'Z'; });
        name = name.ends_with(" Time") || name.find('/') != std::string_view::npos ? name
               : isAbbreviation                                                    ? letters
                                                                                   : "";
        if (name.empty() || !offsetOfZone(std::string(name)))
            return;
        parts.zone = name;
        own.rest.remove_prefix(name.size());
    }
    parts.namesZone = true;
    // JavaScript and Java name the zone once more, and Go does so without brackets.
    const size_t bracket = isBracketed ? 0 : own.rest.find_first_of("([");
    const bool isNamedAgain =
        parts.zone.empty() && own.rest.find_first_not_of(" ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos;
    cursor.rest = isBracketed ? own.rest.substr(std::min(own.rest.find_first_of(")]"), own.rest.size()))
                              : own.rest.substr(0, isNamedAgain ? 0 : bracket);
}

/// From just after the hour. Returns whether it is a time.
bool takeClock(int hour, Cursor& cursor, DateParts& parts) {
    cursor.take(":");
    const int minute = valueOfDigits(cursor.takeWhile(isDigit));
    double second = cursor.isAt(":") && cursor.take(":") ? valueOfDigits(cursor.takeWhile(isDigit)) : 0;
    if (cursor.isAt(".,") && (cursor.take(".") || cursor.take(",")))
        second += QByteArray("0.").append(cursor.takeWhile(isDigit)).toDouble();
    // A date cell that was given a time of midnight may stand before the true time.
    const bool isSecond = std::exchange(parts.hasClock, true) && (parts.hour != 0 || parts.secondsPastHour != 0);
    parts.hour = hour;
    parts.secondsPastHour = minute * 60.0 + second;
    cursor.skipSpaces();
    for (const char* half : {"am", "pm", "a.m.", "p.m.", "a. m.", "p. m."}) {
        if (Cursor own = cursor;
            own.take(half) && (own.rest.empty() || std::isalpha(static_cast<unsigned char>(own.rest[0])) == 0)) {
            parts.words.append(1, half[0]).append("m|");
            cursor = own;
        }
    }
    takeZone(cursor, parts);
    return !isSecond && hour <= 24 && minute <= 59 && second < 61 && std::abs(parts.offset) <= 15 * 3600;
}

} // namespace

std::string withPlainDigits(const std::string& text) {
    if (std::ranges::all_of(text, [](char byte) { return byte > 0; }))
        return text;
    QString plain;
    for (const QChar sign : QString::fromStdString(text).normalized(QString::NormalizationForm_KC))
        if (sign.isDigit())
            plain += QChar(u'0' + sign.digitValue());
        else if (sign.category() != QChar::Other_Format)
            plain += sign == u'−' ? u'-' : sign.unicode() < 128 || sign.isLetter() || sign.isMark() ? sign : u' ';
    return plain.toStdString();
}

std::optional<DateParts> DateParts::of(const std::string& text) {
    if (text.size() > longestDate)
        return std::nullopt;
    const bool isUsual = text.find(':') != std::string::npos && Cursor{text}.takeWhile(isDigit).size() <= 4;
    const std::string own = isUsual ? text : withColons(text);
    DateParts parts;
    int dots = 0;
    for (Cursor cursor{own}; !cursor.rest.empty();) {
        const std::string_view digits = cursor.takeWhile(isDigit);
        if (digits.empty()) {
            const char byte = cursor.rest[0];
            cursor.rest.remove_prefix(1);
            if (byte < 0 || std::isalpha(byte) != 0)
                parts.words += byte;
            continue;
        }
        parts.words += digits.size() <= 2 && cursor.isAt(":") ? ':' : '|';
        if (parts.words.back() == ':') {
            if (!takeClock(valueOfDigits(digits), cursor, parts))
                return std::nullopt;
        } else if (digits.size() > 4 || digits.size() == 3) {
            return std::nullopt;
        } else {
            parts.numbers.push_back(valueOfDigits(digits));
            dots += cursor.rest.starts_with('.') ? 1 : 0;
        }
    }
    parts.hasDots = dots >= 2;
    parts.words = fold(parts.words);
    return parts;
}

} // namespace mps
