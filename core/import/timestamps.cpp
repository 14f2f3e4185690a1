#include "core/import/timestamps.h"

#include "core/data/appending.h"
#include "core/import/date_parts.h"
#include "core/import/time_zones.h"

#include <QDate>
#include <arrow/util/value_parsing.h>

#include <cmath>

namespace mps {
namespace {

constexpr double secondsPerDay = 86'400;
constexpr double spreadsheetDayOf1970 = 25'569;

/// Thailand counts its years from 543 BC. A year of the Persian or the Islamic calendar is no date here.
std::optional<double> startOfDay(int year, int month, int day) {
    year += year < 70 ? 2000 : year < 100 ? 1900 : year > 2450 ? -543 : 0;
    const QDate date(year, month, day);
    if (!date.isValid() || year < 1800 || year > 2200)
        return std::nullopt;
    return static_cast<double>(QDate(1970, 1, 1).daysTo(date)) * secondsPerDay;
}

/// Such as 20300314, 203003140815 and 20300314081500. As milliseconds, the second would be in 1976.
bool isCompactDate(double number) {
    return std::ranges::any_of(std::array{1e4, 1e8, 1e10},
                               [&](double scale) { return number >= 1900 * scale && number < 2200 * scale; });
}

/// The size of a number tells its unit: each range covers 1973 to beyond 2100.
std::optional<double> timeOfNumber(double number) {
    if (number >= spreadsheetDayOf1970 && number < 1e5)
        return std::round((number - spreadsheetDayOf1970) * secondsPerDay);
    for (const double perSecond : {1.0, 1e3, 1e6, 1e9})
        if (number >= 1e8 * perSecond && number < 1e10 * perSecond)
            return number / perSecond;
    return std::nullopt;
}

const std::vector<DateWords>& readingsOf(const DateParts& parts) {
    static const std::vector<DateWords> none;
    return parts.numbers.size() == 2 || parts.numbers.size() == 3
               ? readingsOfWords(parts.words, parts.numbers.size() == 2)
               : none;
}

TimeReadings daysOf(const DateParts& parts, int month) {
    const std::vector<int>& numbers = parts.numbers;
    const bool startsWithYear = numbers[0] > 31;
    if (month == 0 && !startsWithYear) {
        // No country writes the month first with dots.
        const std::optional<double> dayFirst = startOfDay(numbers[2], numbers[1], numbers[0]);
        return {dayFirst, parts.hasDots && dayFirst ? dayFirst : startOfDay(numbers[2], numbers[0], numbers[1])};
    }
    const std::optional<double> day = month == 0       ? startOfDay(numbers[0], numbers[1], numbers[2])
                                      : startsWithYear ? startOfDay(numbers[0], month, numbers[1])
                                                       : startOfDay(numbers[1], month, numbers[0]);
    return {day, day};
}

TimeReadings readParts(const DateParts& parts, const DateLanguages& among) {
    const DateWords* words = nullptr;
    for (const DateWords& reading : readingsOf(parts))
        if ((reading.languages & among).any() && std::exchange(words, &reading))
            return {.needsLanguage = true};
    if (!words)
        return {};
    const bool keepsHour = words->half == HalfOfDay::Unsaid || parts.hour > 12 || !parts.hasClock;
    const bool isLate =
        words->half == HalfOfDay::Afternoon || (words->half == HalfOfDay::Night && parts.hour % 12 >= 7);
    const int hour = keepsHour ? parts.hour : parts.hour % 12 + (isLate ? 12 : 0);
    TimeReadings readings = daysOf(parts, words->month);
    for (std::optional<double>* time : {&readings.dayFirst, &readings.monthFirst}) {
        if (!*time)
            continue;
        **time += hour * 3600.0 + parts.secondsPastHour;
        **time -= parts.zone.empty() ? parts.offset : offsetOfZone(parts.zone)(**time);
    }
    return readings;
}

} // namespace

TimeReadings readTime(const std::string& text, const DateLanguages& among) {
    constexpr size_t longestRounded = 11; // As in 1.89971E+12, of which a spreadsheet has left only the day.
    std::string plain = withPlainDigits(text);
    if (plain.find_first_not_of("0123456789,") == std::string::npos)
        std::ranges::replace(plain, ',', '.');
    if (double number = 0; arrow::internal::ParseValue<arrow::DoubleType>(plain.data(), plain.size(), &number)) {
        if (plain.size() <= longestRounded && isRuinedIdentifier(plain))
            return {};
        if (!isCompactDate(number))
            return {timeOfNumber(number), timeOfNumber(number)};
        plain = formatted("{:.0f}", number);
    } else if (int64_t micros = 0;
               arrow::internal::ParseTimestampISO8601(plain.data(), plain.size(), arrow::TimeUnit::MICRO, &micros) &&
               plain[0] != '0' && plain < "22" && plain >= "18") {
        return {static_cast<double>(micros) / 1e6, static_cast<double>(micros) / 1e6};
    }
    const std::optional<DateParts> parts = DateParts::of(plain);
    return parts ? readParts(*parts, among) : TimeReadings();
}

DateLanguages languagesOfDate(const std::string& text) {
    DateLanguages languages;
    if (const std::optional<DateParts> parts = DateParts::of(withPlainDigits(text)))
        for (const DateWords& reading : readingsOf(*parts))
            languages |= reading.languages;
    return languages.any() ? languages : languages.set();
}

std::optional<Note> remarkOnZone(const std::string& text) {
    const std::optional<DateParts> parts = DateParts::of(withPlainDigits(text));
    const TimeReadings time = readTime(text);
    if (!parts || parts->zone.empty() || parts->zone.find_first_of(" /") != std::string::npos)
        return std::nullopt;
    const auto minutes =
        static_cast<int>(offsetOfZone(parts->zone)(time.dayFirst.value_or(time.monthFirst.value_or(0))) / 60);
    return Text::tr("The time zone {0} is taken as {1}.")
        .note(parts->zone,
              formatted("UTC{}{:02}:{:02}", minutes < 0 ? "−" : "+", std::abs(minutes) / 60, std::abs(minutes) % 60));
}

bool isTimeOfDay(const std::string& text) {
    const std::optional<DateParts> parts = DateParts::of(withPlainDigits(text));
    return parts && parts->hasClock && parts->numbers.empty() && text.size() < 24 &&
           !readingsOfWords(parts->words, false).empty();
}

} // namespace mps
