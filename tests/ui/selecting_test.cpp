#include "core/workflows/runs/run_queue.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/clubs.h"
#include "tests/support/made_up.h"
#include "tests/support/towns.h"
#include "tests/support/window_driver.h"
#include "ui/session/selector.h"
#include "ui/session/surveyor.h"

#include <QLineEdit>

using namespace mps;
using namespace mps::towns;

namespace {

/// A window on two days of a flood and one of an earthquake. The column `desk` is north in every other row.
struct Feed : Scratch, WindowDriver {
    Feed() : WindowDriver(path("workspace")) {
        qputenv("METAPATH_PLACES", writeGazetteer(*this).toUtf8());
        QByteArray file = "id,created_at,user,text,desk,event\n";
        for (int row = 0; const QByteArray& line : (rowsOn(0, 1) + rowsOn(0, 2) + rowsOn(1, 2)).trimmed().split('\n'))
            file += line + (row++ % 2 == 0 ? ",north," : ",south,") + (line.contains("flood") ? "wet\n" : "shaky\n");
        drop({write("feed.csv", file)});
        waitUntil([&] { return rowCount("situationEvents") == 2; });
    }

    void awaitRows(const char* table, int count) const {
        waitUntil([&] { return rowCount(table) == count; });
    }

    void awaitCell(const char* table, int row, int column, const QString& expected) const {
        waitUntil([&] { return rowCount(table) > row && cell(table, row, column).startsWith(expected); });
    }

    void keepTheNorthDesk() {
        click("addFilter");
        choose("filterSubject", "The column “desk”");
        awaitCell("filterValues", 0, 0, "north");
        clickCell("filterValues", 0, 0);
        click("applyFilter");
        window.activateWindow();
        waitUntil([&] { return text("found").contains("120 of 240 messages"); });
    }
};

} // namespace

class SelectingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aColumnFiltersEveryPageAndWhatIsWrittenOrTrained() {
        Feed feed;
        feed.keepTheNorthDesk();
        feed.awaitCell("situationEvents", 1, 1, "40");
        feed.awaitRows("situationMessages", 120);
        feed.clickAndChooseFile("brief", feed.path("brief.html"));
        Feed::waitUntil([&] { return QFile::exists(feed.path("brief.html")); });
        CHECK_CONTAINS(QString(contentOf(feed.path("brief.html"))), "has 120 of the 240 messages. desk: (withheld).");

        feed.goTo("Events");
        feed.awaitRows("eventMessages", 80);
        feed.goTo("Messages");
        feed.awaitRows("rows", 120);
        feed.chooseFileAfter([&] { feed.clickInMenu("exportMessages", "redactedMessages"); }, feed.path("out.csv"));
        Feed::waitUntil([&] { return QFile::exists(feed.path("out.csv")); });
        QCOMPARE(contentOf(feed.path("out.csv")).count("\nmessage-"), 120);
        CHECK_CONTAINS(contentOf(feed.path("out.csv")), "\nmessage-239,");
        QCOMPARE(contentOf(feed.path("out.csv")).count(",\"Earthquake, Belmora"), 40);

        const QString third = feed.cell("rows", 2, 4);
        feed.clickCell("rows", 2, 0);
        feed.press("rows", Qt::Key_Return);
        Feed::waitUntil([&] { return feed.text("nodeFacts") == third; });
        feed.click("backToSchema");
        CHECK_CONTAINS(feed.find("diagram").accessibleDescription(), "Text: 120 nodes");

        feed.goTo("Train");
        feed.type("epochs", "4");
        feed.click("train");
        Feed::waitUntil([&] { return feed.shows("searchOn"); });
        const RunSummary run = storedRuns(feed.path("workspace")).at(0);
        QCOMPARE(run.data.rows, 120);
        QCOMPARE(run.datasetName, "feed.csv (selection)");

        feed.click("columnChip");
        feed.goTo("Messages");
        feed.awaitRows("rows", 240);
    }

    void manyChipsAreAllReadable() {
        Feed feed;
        Selection selection;
        for (const Filter::Kind kind : {Filter::Kind::Event, Filter::Kind::Place, Filter::Kind::Account,
                                        Filter::Kind::Class, Filter::Kind::Search})
            selection.filters.push_back({kind, {"a rather long value that takes up a great deal of room"}});
        feed.window.session().selector().select(selection);
        Feed::waitUntil([&] { return feed.text("found").contains(" 0 of") && !feed.find("brief").isEnabled(); });
        QCoreApplication::processEvents();
        QRegion taken = QRegion(feed.find("showAll").geometry()) + feed.find("found").geometry();
        for (const char* name : {"eventChip", "placeChip", "accountChip", "classChip", "searchChip"}) {
            const QWidget& chip = feed.find(name);
            QCOMPARE(chip.size(), chip.sizeHint());
            QVERIFY2(chip.parentWidget()->rect().contains(chip.geometry()) && !taken.intersects(chip.geometry()), name);
            taken += chip.geometry();
        }
    }

    void eventsStaySelectedThroughEditsAndTheirUndoing() {
        Feed feed;
        feed.clickCell("situationEvents", 0, 0);
        feed.awaitRows("situationMessages", 160);
        feed.goTo("Events");
        feed.awaitRows("eventCards", 1);
        feed.press("eventCards", Qt::Key_F2);
        feed.answerDialog("River");
        feed.goTo("Overview");
        feed.awaitCell("situationEvents", 0, 0, "River");
        CHECK_CONTAINS(feed.find("eventChip").accessibleName(), "Event: River");
        Feed::waitUntil([&] { return feed.text("found").contains("160 of 240"); });

        feed.press("situationEvents", Qt::Key_A, Qt::ControlModifier);
        feed.goTo("Events");
        feed.awaitRows("eventCards", 2);
        const auto awaitFiltered = [&](size_t events) {
            Feed::waitUntil(
                [&] { return feed.window.session().selector().selection().filters.at(0).values.size() == events; });
            Feed::waitUntil([&] { return feed.text("found").contains("240 of 240"); });
        };
        feed.press("eventCards", Qt::Key_A, Qt::ControlModifier);
        feed.click("merge");
        awaitFiltered(1);
        feed.click("undo");
        awaitFiltered(2);
    }

    void aSavedSelectionAppliesInTheNextWindowOrSaysWhyNot() {
        Feed feed;
        feed.keepTheNorthDesk();
        feed.clickCell("situationEvents", 1, 0);
        feed.clickInMenu("savedSelections", "saveSelection");
        feed.answerDialog("quake & north");
        Feed::waitUntil([&] { return !feed.shows("cancelLoading"); });
        feed.window.close();

        WindowDriver next(feed.path("workspace"));
        next.open(feed.path("feed.csv"));
        next.clickInMenu("savedSelections", "selection quake & north");
        WindowDriver::waitUntil([&] { return next.rowCount("rows") == 40; });

        next.drop({feed.write("other.csv", header + rowsOn(1, 2))});
        QVERIFY(!next.shows("eventChip"));
        next.clickInMenu("savedSelections", "selection quake & north");
        WindowDriver::waitUntil([&] { return next.text("error").contains("“desk: north” cannot be applied"); });
        QVERIFY(!next.shows("columnChip"));
    }

    void aGraphTrainsOnTheClassesThatAreChosen() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(Clubs{}.write(scratch, "clubs"));
        WindowDriver::waitUntil([&] { return app.rowCount("classes") > 2; });
        const int chosen = app.cell("classes", 0, 1).toInt() + app.cell("classes", 1, 1).toInt();
        app.clickCell("classes", 0, 0);
        app.press("classes", Qt::Key_Down, Qt::ShiftModifier);
        app.goTo("Train");
        app.type("epochs", "4");
        app.click("train");
        WindowDriver::waitUntil([&] { return app.shows("searchOn"); });
        QCOMPARE(storedRuns(scratch.path("workspace")).at(0).data.rows, chosen);
        app.click("results");
        WindowDriver::waitUntil([&] { return app.rowCount("events") == 2; });
    }

    void theQueueSurvivesARestartAndIsRunOnce() {
        const Scratch scratch;
        const QString workspace = scratch.path("workspace");
        {
            WindowDriver app(workspace);
            app.open(scratch.write("a.csv", sampleCsv(300)));
            QTest::keyClicks(&app.find("search"), "safe");
            app.goTo("Train");
            app.type("epochs", "4");
            app.click("startPaused");
            WindowDriver::waitUntil([&] { return app.shows("addPath"); });
            for (int run = 0; run < 3; ++run)
                app.click("train");
            app.window.close();
        }
        QCOMPARE(queuedRuns(workspace).size(), 3U);
        QVERIFY(QFile::remove(scratch.path("a.csv")));

        const auto listJobs = [](WindowDriver& app) {
            app.click("jobs");
            WindowDriver::waitUntil([&] { return app.rowCount("jobList") == 3; });
        };
        WindowDriver late(workspace);
        listJobs(late);
        WindowDriver app(workspace);
        listJobs(app);
        QCOMPARE(app.cell("jobList", 0, 0), "Train on a.csv (Words: safe) · epochs 4, seed 666, γ 0.50, ε 0.50");
        app.clickCell("jobList", 2, 0);
        app.click("cancelJob");
        for (WindowDriver* each : {&app, &late}) {
            each->click("releaseQueue");
            WindowDriver::waitUntil([&] { return each->rowCount("jobList") == 0; });
        }
        const std::vector<RunSummary> runs = storedRuns(workspace);
        QCOMPARE(runs.size(), 3U);
        QCOMPARE(runs[0].status, RecordStatus::Finished);
        QCOMPARE(runs[0].epochsDone, 4);
        QCOMPARE(runs[0].note, "Words: safe");
        QCOMPARE(runs[0].data, runs[2].data);
        QVERIFY(runs[0].data.rows < 150 && queuedRuns(workspace).empty());
    }
};

MPS_WINDOW_TEST_MAIN(SelectingTest)
#include "selecting_test.moc"
