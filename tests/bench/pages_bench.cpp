// Usage: pages_bench reading|first|stalls FILE. Prints as JSON how long a file of messages takes to be read, or to show
// its first picture, or else the event loop's longest stall at each step of a walk through the pages.
#include "core/base/stopwatch.h"
#include "core/workflows/open_data.h"
#include "tests/support/stalls.h"
#include "tests/support/window_driver.h"
#include "ui/charts/histogram.h"
#include "ui/session/selector.h"
#include "ui/session/surveyor.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace mps {
namespace {

QJsonObject timeFirstPicture(WindowDriver& app, const QString& file) {
    const Stopwatch showing;
    app.window.session().open({file});
    const auto* volume = app.window.findChild<Histogram*>("volume");
    while (volume->counts().empty())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    app.window.repaint();
    return {{"seconds", showing.seconds()}};
}

QJsonObject walkThroughPages(WindowDriver& app, const QString& file) {
    Session& session = app.window.session();
    QJsonObject stalls;
    const auto step = [&](const QString& name, const std::function<void()>& act, const char* awaited = "sidebar") {
        stalls[name] = longestStall(act, [&] {
            return app.shows(awaited) && !app.shows("cancelLoading") && !session.surveyor().isBusy() &&
                   session.selector().areRowsCurrent();
        });
    };
    const auto visitAll = [&](const QString& state) {
        const std::vector<PageInfo> pages = PageInfo::all(nullptr);
        for (size_t page = pages.size(); page-- > 0;)
            step(pages[page].title + state, [&] { app.goTo(static_cast<Page>(page)); });
    };
    step("opening", [&] { session.open({file}); }, "brief");
    step("finding events and categories", [&] { session.surveyor().survey(); });
    visitAll("");
    step("choosing an event", [&] { app.clickCell("situationEvents", 0, 0); });
    step("showing all", [&] { app.click("showAll"); });
    step("searching", [&] { QTest::keyClicks(&app.find("search"), "a"); });
    visitAll(", with a search");
    step("listing values", [&] { app.click("addFilter"); });
    step("listing accounts", [&] { app.choose("filterSubject", "Account"); });
    step("closing the filter", [&] { app.click("cancelFilter"); });
    step("showing all again", [&] { app.click("showAll"); });
    app.goTo(Page::Events);
    step("waiting for the events", [] {}, "accept");
    step("accepting an event", [&] { app.click("accept"); });
    app.goTo(Page::Train);
    app.type("epochs", "3");
    step("training", [&] { app.click("train"); }, "searchOn");
    step("results", [&] { app.goTo(Page::Results); }, "resultTabs");
    step("opening other data", [&] { session.openSample(); }, "brief");
    return stalls;
}

QJsonObject measure(const QString& what, const QString& file) {
    if (what == u"reading") {
        const Stopwatch reading;
        const DatasetPointer dataset = openData({file}, {}, {});
        return {{"seconds", reading.seconds()}};
    }
    const Scratch scratch;
    WindowDriver app(scratch.path("workspace"), WindowDriver::Models::Unchecked);
    QTest::qWait(500);
    return what == u"first" ? timeFirstPicture(app, file) : walkThroughPages(app, file);
}

} // namespace
} // namespace mps

int main(int argc, char** argv) {
    try {
        mps::isolateFromUser();
        qunsetenv("METAPATH_ENCODER");
        qunsetenv("METAPATH_PLACES");
        const QApplication application(argc, argv);
        const QStringList arguments = QApplication::arguments();
        std::cout << QJsonDocument(mps::measure(arguments.value(1), arguments.value(2))).toJson().constData();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "pages_bench: " << error.what() << '\n';
        return 2;
    }
}
