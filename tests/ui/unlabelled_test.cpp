#include "core/workflows/discovery/stored_discoveries.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/window_driver.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/table_model.h"

#include <QLineEdit>
#include <QSlider>

using namespace mps;

namespace {

/// Rows of the sample, without the column of its events.
QByteArray unlabelledSample(int first, int count) {
    const QByteArrayList lines = sampleCsv(900).trimmed().split('\n');
    QByteArray file;
    for (const QByteArray& line : lines.first(1) + lines.mid(first + 1, count))
        file += line.left(line.lastIndexOf(',')) + '\n';
    return file;
}

} // namespace

class UnlabelledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRawFileBecomesLabelsARunAndScores() {
        const Scratch scratch;
        const QString workspace = scratch.path("workspace");
        WindowDriver driver(workspace, WindowDriver::Models::Unchecked);
        driver.open(scratch.write("raw.csv", unlabelledSample(0, 700)));
        QCOMPARE(driver.window.session().data()->labelledCount, 0);
        driver.window.session().setSettings(quickSettings(Preset::Recommended));
        driver.goTo("Events");
        driver.click("findEvents");
        WindowDriver::waitUntil([&] { return driver.shows("eventCards"); });
        const auto cards = [&] { return driver.rowCount("eventCards"); };
        const DataVersion data = Workspace(workspace).record({RecordKind::Discovery, 1}).data;
        const auto stored = [&] { return latestDiscovery(workspace, data).value_or(Discovery()).set; };
        const auto storedCount = [&](Verdict verdict) {
            return std::ranges::count(stored().events, verdict, &Event::verdict);
        };
        const int broad = cards();
        driver.press("detail", Qt::Key_End);
        WindowDriver::waitUntil([&] { return cards() > broad; });
        const int fine = cards();

        driver.clickCell("eventCards", 0, 0);
        driver.press("eventCards", Qt::Key_Down, Qt::ShiftModifier);
        driver.press("eventCards", Qt::Key_M);
        WindowDriver::waitUntil([&] { return cards() == fine - 1; });
        driver.press("eventCards", Qt::Key_Z, Qt::ControlModifier);
        WindowDriver::waitUntil([&] { return cards() == fine; });
        driver.click("redo");
        WindowDriver::waitUntil([&] { return cards() == fine - 1; });
        driver.clickCell("eventCards", 0, 0);
        driver.press("eventCards", Qt::Key_S);
        WindowDriver::waitUntil([&] { return cards() >= fine; });

        driver.clickCell("eventCards", 0, 0);
        driver.press("eventCards", Qt::Key_F2);
        driver.answerDialog("=Flood");
        WindowDriver::waitUntil([&] { return driver.cell("eventCards", 0, 0) == "=Flood"; });
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_A, Qt::Key_A, Qt::Key_D})
            driver.press("eventCards", key);
        WindowDriver::waitUntil(
            [&] { return storedCount(Verdict::Accepted) == 3 && storedCount(Verdict::Discarded) == 1; });
        driver.clickCell("eventCards", 1, 0);
        const int members = driver.rowCount("eventMessages");
        driver.press("eventMessages", Qt::Key_V);
        driver.answerDialog("=F");
        WindowDriver::waitUntil([&] { return driver.rowCount("eventMessages") == members - 1; });
        driver.clickTab("messageTabs", "Review");
        driver.press("doubts", Qt::Key_R);
        WindowDriver::waitUntil([&] { return std::ranges::count(stored().isPlaced, 1) >= 2; });
        driver.chooseFileAfter([&] { driver.clickInMenu("exportDiscovery", "labels"); }, scratch.path("labels.csv"));
        WindowDriver::waitUntil([&] { return QFile::exists(scratch.path("labels.csv")); });
        CHECK_CONTAINS(contentOf(scratch.path("labels.csv")), ",'=Flood,");

        driver.click("trainOnAccepted");
        WindowDriver::waitUntil([&] { return driver.shows("scores"); });
        QVERIFY(std::ranges::any_of(driver.find("scores").findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text() == "Agreement with predicted labels";
        }));
        QCOMPARE(driver.window.session().data()->dataset->labels.classes.size(), 3U);
        const QString next = scratch.write("next.csv", unlabelledSample(650, 250));
        driver.goTo("Results");
        WindowDriver::waitUntil([&] { return driver.shows("scoreFile") && driver.find("scoreFile").isEnabled(); });
        driver.clickAndChooseFile("scoreFile", next);

        driver.confirmImport();
        WindowDriver::waitUntil([&] { return driver.shows("scoredEvents"); });

        driver.goTo("Events");
        driver.clickAndChooseFile("addMessages", next);

        driver.confirmImport();
        WindowDriver::waitUntil([&] { return Workspace(workspace).records(RecordKind::Discovery).size() == 2; });
        QCOMPARE(storedDiscovery(workspace, 2, {}).set.eventOf.size(), 900U);
        QCOMPARE(loadedRun(workspace, storedRuns(workspace).at(0).id, {}).data->dataset->messages.size(), 700U);
    }

    void metaGraphsAreAssessedCombinedAndOfferedToLts() {
        const Scratch scratch;
        WindowDriver driver(scratch.path("workspace"));
        driver.open(scratch.write("sample.csv", sampleCsv(300)));
        driver.goTo("Structure");
        const auto assess = [&](const QString& names) {
            driver.find<QLineEdit>("typedMetaGraphs").selectAll();
            QTest::keyClicks(&driver.find("typedMetaGraphs"), names);
            driver.click("assess");
        };
        assess("TUXT");
        WindowDriver::waitUntil([&] { return driver.text("error").contains("TU▸XT"); });
        assess("T(UE)T, TWT, TUT");
        WindowDriver::waitUntil([&] { return driver.shows("metaGraphs"); });
        QCOMPARE(driver.cell("metaGraphs", 0, 0), "TWT");
        QCOMPARE(driver.cell("metaGraphs", 2, 0), "T(UE)T");
        driver.clickCell("metaGraphs", 0, 2);
        driver.press("metaGraphs", Qt::Key_Down, Qt::ShiftModifier);
        WindowDriver::waitUntil([&] {
            return std::ranges::any_of(driver.window.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().startsWith("On their common component");
            });
        });

        driver.clickTab("structureTabs", "Embedding");
        driver.click("combine");
        WindowDriver::waitUntil(
            [&] { return driver.find<FigureView>("embeddingMap").figure() && driver.rowCount("nearest") > 0; });
        QVERIFY(driver.find<FigureView>("loss").figure());
        QTest::keyClicks(&driver.find("findNode"), "levee\r");
        WindowDriver::waitUntil([&] { return driver.text("chosenNode").contains("levee"); });
        driver.clickTab("structureTabs", "Scores");
        WindowDriver::waitUntil([&] { return driver.text("embeddingF1").toDouble() > 0.2; });

        driver.clickTab("structureTabs", "Assessment");
        // The tick counts, and not the row that is chosen.
        for (int row = 0; row < driver.rowCount("metaGraphs"); ++row) {
            const QModelIndex cell = driver.find<QAbstractItemView>("metaGraphs").model()->index(row, 0);
            driver.find<QAbstractItemView>("metaGraphs").setCurrentIndex(cell);
            if ((cell.data(Qt::CheckStateRole).toInt() == Qt::Checked) != (row == 2))
                driver.press("metaGraphs", Qt::Key_Space);
        }
        driver.clickCell("metaGraphs", 0, 2);
        driver.click("offerToLts");
        WindowDriver::waitUntil(
            [&] { return driver.window.session().data()->schema.relations.back().name == "T(UE)T"; });
        QCOMPARE(driver.window.session().settings().graph.metaGraphs, "T(UE)T");
        driver.type("epochs", "3");
        driver.click("train");
        WindowDriver::waitUntil([&] { return driver.shows("scores"); });
        driver.goTo("Structure");
        WindowDriver::waitUntil([&] { return !driver.cell("metaGraphs", 2, 5).isEmpty(); });
    }
};

MPS_WINDOW_TEST_MAIN(UnlabelledTest)
#include "core/figures/subjects/structure_figures.h"
#include "unlabelled_test.moc"
