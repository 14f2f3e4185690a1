#include "core/import/message_times.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/import/cell_values.h"
#include "core/import/timestamps.h"

#include <QByteArrayView>

namespace mps {
namespace {

DateOrder dateOrderOf(const std::vector<SourceRow>& rows, const std::vector<TimeReadings>& readings, bool isPreview) {
    Flaw dayFirst;
    Flaw monthFirst;
    Flaw either;
    for (size_t i = 0; i < readings.size(); ++i)
        if (readings[i].dayFirst != readings[i].monthFirst)
            (!readings[i].monthFirst ? dayFirst
             : !readings[i].dayFirst ? monthFirst
                                     : either)
                .add(rows[i], rows[i].value(Role::Time));
    if (dayFirst.count > 0 && monthFirst.count > 0)
        throw InputError(
            monthFirst.first.at(Text::tr("{0} has the month first, but {1} on line {2} has the day first. Write all "
                                         "dates one way, best as 2024-03-31.")
                                    .with(monthFirst.firstValue, dayFirst.firstValue, dayFirst.first.row.line())));
    // Rows past the preview may yet tell.
    if (dayFirst.count + monthFirst.count == 0 && either.count > 0 && (!isPreview || rows.size() < previewRows))
        throw AmbiguousDates(
            either.first.at(Text::tr("{0} could have the day or the month first, and no other date tells which.")
                                .with(either.firstValue)));
    return monthFirst.count > 0 ? DateOrder::MonthFirst : DateOrder::DayFirst;
}

/// Since November 2010 a tweet's id starts with the milliseconds since then.
std::optional<double> timeInTweetId(const std::string& id) {
    constexpr double firstMillisecond = 1'288'834'974'657;
    const qulonglong number = QByteArrayView(id).toULongLong();
    return number < 1'000'000'000'000'000
               ? std::nullopt
               : std::optional((static_cast<double>(number >> 22U) + firstMillisecond) / 1000);
}

/// Where a month's name means different months, the column's other dates tell its language.
std::vector<TimeReadings> readingsOf(const std::vector<SourceRow>& rows, const Job& job) {
    constexpr size_t rowsAtOnce = 4096;
    const std::string stage = Text::tr("Reading times");
    std::vector<TimeReadings> readings(rows.size());
    const auto readAll = [&](const DateLanguages& among, bool isFirst) {
        forEachStretch(rows.size(), rowsAtOnce, job, stage, [&](size_t first, size_t end) {
            for (size_t row = first; row < end; ++row)
                if (const std::string text = rows[row].value(Role::Time);
                    isFirst ? !text.empty() : readings[row].needsLanguage)
                    readings[row] = readTime(text, among);
        });
        return std::ranges::find_if(readings, &TimeReadings::needsLanguage) - readings.begin();
    };
    DateLanguages languages = ~DateLanguages();
    if (readAll(languages, true) == std::ssize(rows))
        return readings;
    for (size_t row = 0; row < rows.size(); ++row) {
        job.tick(stage, row, rows.size());
        if (const DateLanguages both = languages & languagesOfDate(rows[row].value(Role::Time)); both.any())
            languages = both;
    }
    if (const auto row = readAll(languages, false); row < std::ssize(rows))
        throw InputError(rows[row].at(Text::tr("{0} is another month in another language, and no other date tells "
                                               "which is meant. Write dates as 2024-03-31 14:05.")
                                          .with(quotedExcerpt(rows[row].value(Role::Time)))));
    return readings;
}

} // namespace

MessageTimes readTimes(const std::vector<SourceRow>& rows, const ImportOptions& options, ImportReport& report,
                       const Job& job) {
    const std::vector<TimeReadings> readings = readingsOf(rows, job);
    MessageTimes times;
    const DateOrder order =
        options.dateOrder == DateOrder::Unknown ? dateOrderOf(rows, readings, options.isPreview) : options.dateOrder;
    Flaw unreadable;
    int readable = 0;
    int fromIds = 0;
    for (size_t i = 0; i < rows.size(); ++i) {
        std::optional<double>& time =
            times.ofRow.emplace_back(order == DateOrder::DayFirst ? readings[i].dayFirst : readings[i].monthFirst);
        const std::optional<ImportProfile>& format = rows[i].source->format;
        if (time) {
            if (const std::optional<Note> remark =
                    readable++ == 0 ? remarkOnZone(rows[i].value(Role::Time)) : std::nullopt)
                report.notes.push_back(*remark);
        } else if (const std::string text = rows[i].value(Role::Time); !text.empty()) {
            unreadable.add(rows[i], text);
        } else if (format && format->hasTimeInId && !options.roles.contains(Role::Time)) {
            time = timeInTweetId(cleanIdentifier(rows[i].value(Role::Id)));
            fromIds += time ? 1 : 0;
        }
    }
    if (unreadable.count > readable)
        throw InputError(unreadable.first.at(
            Text::tr(
                "{0} cannot be read as a date. Write dates as 2024-03-31 14:05, or import without the time column.")
                .with(unreadable.firstValue)));
    unreadable.note(report, Text::tr("Times left out because they cannot be read").note());
    if (fromIds > 0)
        report.notes.push_back(Text::tr("The times are taken from the tweets' ids.").note());
    times.areWhole = unreadable.count == 0;
    return times;
}

} // namespace mps
