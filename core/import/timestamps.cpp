#include "core/import/timestamps.h"

#include <QDate>
#include <QRegularExpression>
#include <arrow/util/value_parsing.h>

#include <cmath>

namespace mps {
namespace {

constexpr double secondsPerDay = 86'400;
constexpr double spreadsheetDayOf1970 = 25'569;

std::optional<double> startOfDay(int year, int month, int day) {
    if (year < 100)
        year += year < 70 ? 2000 : 1900;
    const QDate date(year, month, day);
    if (!date.isValid())
        return std::nullopt;
    return static_cast<double>(QDate(1970, 1, 1).daysTo(date)) * secondsPerDay;
}

/// The size of a number tells its unit: each range covers 1973 to beyond 2100.
std::optional<double> timeOfNumber(double number) {
    if (number >= spreadsheetDayOf1970 && number < 1e5)
        return std::round((number - spreadsheetDayOf1970) * secondsPerDay);
    if (number >= 1.9e7 && number < 2.2e7) {
        const auto digits = static_cast<int>(number);
        return startOfDay(digits / 10'000, digits / 100 % 100, digits % 100);
    }
    for (const double perSecond : {1.0, 1e3, 1e6, 1e9})
        if (number >= 1e8 * perSecond && number < 1e10 * perSecond)
            return number / perSecond;
    return std::nullopt;
}

/// Takes the time of day and its zone out of `text`, and returns the seconds since midnight UTC.
std::optional<double> takeTimeOfDay(QString& text) {
    static const QRegularExpression clock(
        QStringLiteral(R"((?:(?<=\d)T|\bat\s+)?(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?m\b\.?)?)"
                       R"(\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d\d?):?(\d\d)?(?!\d))?)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = clock.match(text);
    if (!match.hasMatch())
        return 0;
    int hour = match.capturedView(1).toInt();
    const int minute = match.capturedView(2).toInt();
    const double second = match.captured(3).replace(u',', u'.').toDouble();
    if (hour > 24 || minute > 59 || second >= 61)
        return std::nullopt;
    if (match.hasCaptured(4))
        hour = hour % 12 + (match.captured(4).toLower() == u"p" ? 12 : 0);
    const int offset =
        (match.capturedView(5) == u"-" ? -1 : 1) * (match.capturedView(6).toInt() * 60 + match.capturedView(7).toInt());
    text.replace(match.capturedStart(), match.capturedLength(), u' ');
    return (hour * 60 + minute - offset) * 60 + second;
}

/// The number of a month, 0 for a word that adds nothing to a date, and -1 for any other, such as a zone's name.
int meaningOfWord(const QString& word) {
    static const QStringList months = QStringLiteral("jan feb mar apr may jun jul aug sep oct nov dec").split(u' ');
    static const QStringList fillers = QStringLiteral("mon tue wed thu fri sat sun st nd rd th of").split(u' ');
    const QString start = word.left(3).toLower();
    return fillers.contains(start) ? 0 : months.contains(start) ? static_cast<int>(months.indexOf(start)) + 1 : -1;
}

TimeReadings readDate(const QString& text) {
    static const QRegularExpression piece(QStringLiteral(R"((\d+)|\p{L}+)"));
    std::vector<int> numbers;
    int month = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        if (match.hasCaptured(1))
            numbers.push_back(match.capturedLength() > 4 ? -1 : match.capturedView().toInt());
        else if (const int meaning = meaningOfWord(match.captured()); meaning < 0)
            return {};
        else
            month = std::max(month, meaning);
    }
    if (numbers.size() != (month > 0 ? 2U : 3U) || std::ranges::min(numbers) < 0)
        return {};
    const bool startsWithYear = numbers[0] > 31;
    if (month == 0 && !startsWithYear) {
        // No country writes the month first with dots.
        const std::optional<double> dayFirst = startOfDay(numbers[2], numbers[1], numbers[0]);
        return {dayFirst,
                text.count(u'.') >= 2 && dayFirst ? dayFirst : startOfDay(numbers[2], numbers[0], numbers[1])};
    }
    const std::optional<double> day = month == 0       ? startOfDay(numbers[0], numbers[1], numbers[2])
                                      : startsWithYear ? startOfDay(numbers[0], month, numbers[1])
                                                       : startOfDay(numbers[1], month, numbers[0]);
    return {day, day};
}

} // namespace

TimeReadings readTime(const std::string& text) {
    // The two commonest spellings are read at once.
    if (double number = 0; arrow::internal::ParseValue<arrow::DoubleType>(text.data(), text.size(), &number))
        return {timeOfNumber(number), timeOfNumber(number)};
    if (int64_t micros = 0;
        arrow::internal::ParseTimestampISO8601(text.data(), text.size(), arrow::TimeUnit::MICRO, &micros))
        return {static_cast<double>(micros) / 1e6, static_cast<double>(micros) / 1e6};
    QString rest = QString::fromStdString(text).normalized(QString::NormalizationForm_KC);
    bool isNumber = false;
    if (const double number = QString(rest).replace(u',', u'.').toDouble(&isNumber); isNumber)
        return {timeOfNumber(number), timeOfNumber(number)};
    const std::optional<double> timeOfDay = takeTimeOfDay(rest);
    if (!timeOfDay)
        return {};
    TimeReadings readings = readDate(rest);
    for (std::optional<double>* reading : {&readings.dayFirst, &readings.monthFirst})
        if (*reading)
            **reading += *timeOfDay;
    return readings;
}

} // namespace mps
