#include "core/workflows/runs/run_store.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/window_driver.h"
#include "ui/settings/setting_field.h"

#include <QTabBar>

using namespace mps;

namespace {

struct Desk {
    Scratch scratch;
    WindowDriver app{scratch.path("workspace")};

    Desk() { app.open(scratch.write("messages.csv", sampleCsv(400))); }
};

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theButtonBesideTheDevicesChecksThem() {
        const Desk desk;
        const WindowDriver& driver = desk.app;
        driver.goTo("Train");
        driver.click("advanced");
        QCoreApplication::processEvents(); // The form is laid out.
        driver.click("checkDevices");
        WindowDriver::waitUntil([&] { return driver.shows("verdict of cpu"); });
        CHECK_CONTAINS(driver.text("verdict of cpu"), "It agrees with a reference run in float32");
    }

    void aBadFileGetsAMessageAndLeavesWhatWasOpen() {
        Desk desk;
        desk.app.drop({desk.scratch.write("bad.zip", "no archive")});
        CHECK_CONTAINS(desk.app.text("error"), "bad.zip is not a readable archive");
        QCOMPARE(desk.app.rowCount("rows"), 400);
        QVERIFY(!QFile::exists(desk.scratch.path("workspace")));
    }

    void dataWithoutLabelsOpensButSaysWhyItCannotTrain() {
        Desk desk;
        desk.app.open(desk.scratch.write("raw.csv", "text\nfirst message\nsecond message\n"));
        desk.app.goTo("Train");
        CHECK_CONTAINS(desk.app.text("plan"), "no labels");
        desk.app.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(desk.app.text("error").contains("no labels") && !desk.app.shows("stop"), patienceMs);
        QVERIFY(!QFile::exists(desk.scratch.path("workspace")));
    }

    void usersTextIsNeverMarkup() {
        Desk desk;
        desk.app.open(desk.scratch.write("<b>x.csv", "text,event\n<img src=x>,<i>e\n"));
        for (const QLabel* label : desk.app.window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
        QCOMPARE(desk.app.cell("rows", 0, 2), "<img src=x>");
        CHECK_CONTAINS(desk.app.find<QAbstractItemView>("rows").model()->index(0, 2).data(Qt::ToolTipRole).toString(),
                       "&lt;img");
    }

    void typesAndPathsAreChosenOnTheSchemaPage() {
        Desk desk;
        WindowDriver& app = desk.app;
        const RunSettings& settings = app.window.session().settings();
        app.goTo("Schema");
        app.type("hops", "1");
        QCOMPARE(app.cell("candidates", 3, 2), "TW");
        app.clickCell("candidates", 3, 0);
        app.clickCell("candidates", 1, 0);
        app.clickCell("candidates", 1, 1);
        QCOMPARE(settings.pinned, "TW");
        QCOMPARE(settings.excluded, "TU");
        CHECK_CONTAINS(app.text("candidateCount"), "Paths: 4");
        app.click("words");
        QTRY_COMPARE_WITH_TIMEOUT(app.rowCount("candidates"), 4, patienceMs);
        QCOMPARE(settings.pinned, "");
        app.type("hops", "30");
        CHECK_CONTAINS(app.text("candidateCount"), "A search starts from these");
    }

    void aPresetBringsItsDefaultsAndKeepsTheSeed() {
        Desk desk;
        WindowDriver& app = desk.app;
        app.goTo("Train");
        app.click("advanced");
        app.type("seed", "7");
        app.type("learning-rate", "0.00025");
        QCOMPARE(app.window.session().settings().lts.learningRate, 0.00025);
        QTest::keyClick(app.find("preset").focusProxy(), Qt::Key_Down);
        RunSettings expected = RunSettings::of(Preset::Paper);
        expected.lts.seed = 7;
        QCOMPARE(app.window.session().settings(), expected);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("plan").contains("Candidate paths: 41"), patienceMs);
        for (const Setting& setting : allSettings())
            QVERIFY2(setting.name == u"relation" ? !app.shows("relation") : !app.find(setting.name).toolTip().isEmpty(),
                     qPrintable(setting.name));
    }

    void aFinishedRunShowsItsBaselinesAndEveryPathAndFitsTheScreen() {
        const Desk desk;
        const WindowDriver& app = desk.app;
        app.goTo("Train");
        app.type("epochs", "5");
        app.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("status").startsWith("Finished"), patienceMs);
        QStringList texts;
        for (const QLabel* label : app.find("scores").findChildren<QLabel*>())
            texts << label->text();
        for (const char* expected :
             {"This run", "Majority class", "Nearest in time", "Linear model of text", "of the prediction"})
            CHECK_CONTAINS(texts.join('|'), expected);
        auto* tabs = app.find("trainPage").findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        const RunRecord run = storedRun(desk.scratch.path("workspace"), 1);
        QCOMPARE(app.rowCount("ranking"), std::ssize(run.ranking));
        QCOMPARE(app.cell("ranking", 0, 2), QString::number(run.ranking[0].importance, 'f', 4));
        CHECK_CONTAINS(app.cell("ranking", 0, 4), "–");
        QVERIFY(QSize(1280, 720).expandedTo(app.window.minimumSizeHint()) == QSize(1280, 720));
    }

    void theRunsPageReportsAWorkspaceThatItCannotRead() {
        const Scratch scratch;
        const WindowDriver app(scratch.write("workspace", "These are someone's notes, and no database at all."));
        app.goTo("Runs");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("error").contains("cannot be used"), patienceMs);
    }
};

MPS_WINDOW_TEST_MAIN(PagesTest)
#include "pages_test.moc"
