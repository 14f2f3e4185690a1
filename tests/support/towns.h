#pragma once

#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/checks.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>

/// A made-up gazetteer, and a made-up feed about disasters in its towns.
namespace mps::towns {

constexpr int messagesEach = 80;

/// Two towns are called Springvale: a small one near Arvenna, and a larger one near Belmora. Returns its folder.
inline QString writeGazetteer(const Scratch& scratch) {
    QByteArray lines;
    const auto add = [&](const char* name, const char* others, double north, double east, const char* country,
                         int people) {
        lines += formatted("1\t{0}\t{0}\t{1}\t{2}\t{3}\tP\tPPL\t{4}\t\t\t\t\t\t{5}\t\t\t\t\n", name, others, north,
                           east, country, people);
    };
    add("Arvenna", "أرفينا", 45, 10, "AA", 900'000);
    add("Springvale", "", 45.4, 10.6, "AA", 60'000);
    add("Belmora", "", -20, 130, "BB", 800'000);
    add("Springvale", "", -20.5, 130.4, "BB", 90'000);
    QDir().mkpath(scratch.path("places"));
    scratch.write("places/gazetteer.txt", lines);
    return scratch.path("places");
}

constexpr const char* header = "id,created_at,user,text\n";

/// Rows of CSV on a flood in Arvenna (0) or an earthquake in Belmora (1), over ten hours of a day of 2031. Every
/// fourth names Springvale, and every tenth gives the dead: 3 at first and 12 in the second half, or 100 more.
inline QByteArray rowsOn(int event, int day) {
    Random random(10 * day + event);
    QByteArray rows;
    for (int row = 0; row < messagesEach; ++row) {
        std::string text = formatted("the {} in {}", event == 0 ? "flood" : "earthquake",
                                     row % 4 == 0 ? "Springvale"
                                     : event == 0 ? "Arvenna"
                                                  : "Belmora");
        for (int word = 0; word < 12; ++word)
            text += formatted(" e{}w{}", event, random.below(20));
        if (row % 10 == 0)
            text += formatted(" and {} people dead", 100 * event + (row < messagesEach / 2 ? 3 : 12));
        const QDateTime time = QDateTime(QDate(2031, 3, day), QTime(6, 0), QTimeZone::UTC).addSecs(450LL * row);
        rows += formatted("d{}e{}r{},{},writer{},{}\n", day, event, row, time.toString(Qt::ISODate).toStdString(),
                          random.below(200), text);
    }
    return rows;
}

} // namespace mps::towns
