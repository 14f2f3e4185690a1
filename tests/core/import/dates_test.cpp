#include "core/base/random.h"
#include "core/import/timestamps.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <QDateTime>
#include <QTimeZone>

using namespace mps;

namespace {

QString inUtc(std::optional<double> time) {
    return time ? QDateTime::fromSecsSinceEpoch(qRound64(*time), QTimeZone::UTC).toString("yyyy-MM-dd HH:mm:ss")
                : "none";
}

QString firstTimeOf(const QByteArray& table) {
    return inUtc(imported({{"a.csv", table}}).messages[0].time);
}

} // namespace

class DatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySpellingGivesTheSameMoment() {
        for (const char* spelling : {"203003141615",
                                     "20300314161500",
                                     "20300314T161500Z",
                                     "20300314_161500",
                                     "20300314T171500+0100",
                                     "20300314 16:15",
                                     "2030-03-14 16:15:00.000000000Z",
                                     "2030-03-14 00:00:00 16:15:00",
                                     "2030-03-14T17:15:00+01:00[Europe/Paris]",
                                     "2030-03-14 17:15:00 CET",
                                     "2030-03-14 18:15:00 CEST",
                                     "2030-03-14 12:15 EDT",
                                     "2030-03-14 11:15 AM EST",
                                     "2030-03-14 21:45 IST",
                                     "2030-03-14 19:15 MSK",
                                     "2030-03-15 01:15 KST",
                                     "2030-03-14 17:15 (CET)",
                                     "2030-03-14 12:15 America/New_York",
                                     "2030-03-14 09:15 Pacific Daylight Time",
                                     "2030-03-14 17:15:00 +0100 CET",
                                     "2030-03-14 21:45 UTC+5:30",
                                     "Thu Mar 14 17:15:00 CET 2030",
                                     "Thu Mar 14 16:15:00 +0000 2030",
                                     "Thu Mar 14 2030 17:15:00 GMT+0100 (Central European Standard Time)",
                                     "Thu, 14 Mar 2030 08:15:00 -0800",
                                     "March 14th, 2030 at 4:15 p.m.",
                                     "4:15 PM - 14 Mar 2030",
                                     "Mar 14, 2030 · 4:15 PM UTC",
                                     "jeu. 14 mars 2030 à 16h15",
                                     "jueves, 14 de marzo de 2030, 4:15 p. m.",
                                     "14. März 2030 um 16:15 Uhr",
                                     "14.3.2030 klo 16.15",
                                     "14 марта 2030 г., 16:15",
                                     "2030年3月14日 下午4:15",
                                     "2030年3月14日 16時15分",
                                     "2030. 3. 14. 오후 4:15",
                                     "١٤ مارس ٢٠٣٠، ٤:١٥ م",
                                     "14 آذار 2030 16:15",
                                     "14 มี.ค. 2573 16:15",
                                     "14 tháng 3, 2030 16:15",
                                     "1899735300",
                                     "1899735300000",
                                     "47556.677083333"})
            QCOMPARE(spelling + (": " + inUtc(readTime(spelling).dayFirst)),
                     spelling + QString(": 2030-03-14 16:15:00"));
    }

    void whatIsNoSureDateIsNotRead() {
        for (const char* text :
             {"203013140815", "1.89971E+12", "1408/12/24", "2030-03-14 16:15 XQT", "2030-02-30", "Road 12 closed 2030",
              "14 2030", "2030-03-14 10:00 11:00", "2030-03-14 25:00", "3 days ago"})
            QCOMPARE(text + (": " + inUtc(readTime(text).dayFirst)), text + QString(": none"));
    }

    // Qt has its own copy of the names and patterns, and its own code to write them.
    void aDateInAnyLanguageIsReadBack() {
        Random random(5);
        int unclear = 0;
        for (const char* name :
             {"ar_EG", "bn", "cs", "de", "el", "en_GB", "en_US", "es", "fi", "fr", "he", "hi", "hr", "hu", "id",
              "it",    "ja", "ko", "nl", "pl", "pt_BR", "ro",    "ru", "sv", "sw", "th", "tr", "uk", "ur", "zh_CN"}) {
            const QLocale locale(name);
            for (int round = 0; round < 40; ++round) {
                const QDate day(2020 + random.below(20), 1 + random.below(12), 13 + random.below(16));
                const QTime clock(random.below(24), random.below(60));
                const QString pattern = locale.dateFormat()
                                            .replace("dddd", QString(std::array{0, 3, 4}.at(round % 3), 'd'))
                                            .replace("MMMM", QString(3 + round % 2, 'M'));
                const QString text = locale.toString(day, pattern) + ' ' + locale.toString(clock, "HH:mm");
                const std::string whole = locale.toString(day).toStdString();
                const TimeReadings time = readTime(text.toStdString(), languagesOfDate(whole));
                unclear += time.needsLanguage ? 1 : 0;
                if (!time.needsLanguage)
                    QCOMPARE(text + ": " + inUtc(time.dayFirst),
                             text + ": " + QDateTime(day, clock).toString("yyyy-MM-dd HH:mm:ss"));
            }
        }
        QCOMPARE_LT(unclear, 12);
    }

    void aWordIsTheDayOrTheMonthAsItsLanguageHasIt() {
        QCOMPARE(inUtc(readTime("mar. 8 janv. 2030").dayFirst), "2030-01-08 00:00:00");
        QCOMPARE(inUtc(readTime("mar 12 mar 2030").dayFirst), "2030-03-12 00:00:00");
        QCOMPARE(inUtc(readTime("mar 15/01/2030").dayFirst), "2030-01-15 00:00:00");
        // "lis" is November in Polish, and October in Croatian.
        QCOMPARE(firstTimeOf("date,text\n12 lis 2030,a\n1 gru 2030,b\n"), "2030-11-12 00:00:00");
        QCOMPARE(firstTimeOf("date,text\n12 lis 2030,a\n1 stu 2030,b\n"), "2030-10-12 00:00:00");
        CHECK_CONTAINS(errorOf([] { firstTimeOf("date,text\n12 lis 2030,a\n"); }), "another month in another language");
    }

    void aDateAndATimeInTwoCellsAreOne() {
        for (const char* table :
             {"date,time,text\n2030-03-14,16:15,a\n", "Jour;Heure;text\n14/03/2030;16h15;a\n",
              "text,Date,Time\na,2030-03-14 00:00:00,4:15 PM\n", "date,time,text\n2030-03-14,2030-03-14 16:15,a\n",
              "date,time,text\n20300314,16:15:00,a\n"})
            QCOMPARE(table + firstTimeOf(table), table + QString("2030-03-14 16:15:00"));
        const QByteArray book = xlsxOf({{"A", {{"Date", "Time", "Text"}, {"@47556", "@0.677083333", "a"}}}});
        QCOMPARE(inUtc(imported({{"a.xlsx", book}}).messages[0].time), "2030-03-14 16:15:00");
    }
};

MPS_TEST_MAIN(DatesTest)
#include "dates_test.moc"
