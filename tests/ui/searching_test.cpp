#include "core/figures/search/search_figures.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/made_up.h"
#include "tests/support/window_driver.h"
#include "ui/charts/epoch_chart.h"
#include "ui/charts/figure_view.h"
#include "ui/charts/schema_diagram.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>

using namespace mps;

namespace {

/// Clicks where the figure has this candidate.
void clickPath(FigureView& view, int candidate) {
    const auto figure = std::dynamic_pointer_cast<const SearchFigure>(view.figure());
    for (int y = 0; y < view.height(); y += 4) {
        for (int x = 0; x < view.width(); x += 8) {
            if (figure->candidateAt(QPoint(x, y), view.canvas()) == candidate) {
                QTest::mouseClick(&view, Qt::LeftButton, {}, {x, y});
                return;
            }
        }
    }
    QFAIL("The figure does not show that path.");
}

} // namespace

class SearchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPausedRunIsSteeredEpochByEpochAndThenBranches() {
        const Scratch scratch;
        const QString workspace = scratch.path("workspace");
        WindowDriver app(workspace);
        app.open(scratch.write("sample.csv", sampleCsv(800)));
        app.goTo("Train");
        app.type("epochs", "8");
        app.click("startPaused");
        WindowDriver::waitUntil([&] { return app.shows("addPath"); });
        const auto stepTo = [&](int epoch) {
            app.click("step");
            WindowDriver::waitUntil(
                [&] { return app.text("status").contains(QStringLiteral("epoch %1 of").arg(epoch)); });
        };
        stepTo(1);
        app.clickTab("runTabs", "Search");
        auto& tree = app.find<FigureView>("pathTree");
        WindowDriver::waitUntil([&] { return tree.figure() != nullptr; });
        clickPath(tree, 0);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr && menu->actions().at(1)->text() == "&Ban T");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
        stepTo(2);

        app.click("addPath");
        auto& diagram = app.find<SchemaDiagram>("diagram");
        for (const int type : {1, 0, 2, 0, 1})
            QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.placeOf({type, SchemaDiagram::none}).toPoint());
        app.click("pinPath");
        stepTo(3);
        app.click("pause");
        WindowDriver::waitUntil([&] { return app.shows("searchOn"); });
        const RunRecord run = storedRun(workspace, 1);
        QCOMPARE(run.history.at(1).steering.paths, (std::vector<PathMove>{{PathMove::Kind::Ban, {}}}));
        QCOMPARE(pathName(run.schema, run.candidates[run.history.at(2).inUse.front()]), "TUTETU");
        const ChartContent steering = app.find<EpochChart>("steeringChart").content();
        QCOMPARE(steering.marks.at(1).label, "pin TUTETU");
        CHECK_NEAR(steering.lines.at(1).values.at(2), 0.5 * 0.99 * 0.99, 1e-12);

        clickPath(app.find<FigureView>("trials"), run.ranking[0].candidate);
        WindowDriver::waitUntil([&] { return app.text("pathVerdict").startsWith("Alone, it tells"); });
        QCOMPARE(app.rowCount("pathClasses"), 8);
        QVERIFY(app.find<QPlainTextEdit>("pathInstances").toPlainText().startsWith(u'“'));
        app.press("pathInstances", Qt::Key_Escape);

        app.press("shownEpoch", Qt::Key_Home);
        app.click("searchOn");
        QTest::keyClick(QApplication::activeModalWidget()->findChildren<QSlider*>().back(), Qt::Key_End);
        app.click("startBranch");
        WindowDriver::waitUntil([&] { return storedRuns(workspace).size() == 2 && app.shows("searchOn"); });
        QCOMPARE(storedRun(workspace, 2).history.at(1).steering, (Steering{.epsilon = 1}));
        app.clickTab("runTabs", "Charts");
        QCOMPARE(app.find<EpochChart>("validationChart").content().lines.front().name, "micro F1 of run 1");
    }
};

MPS_WINDOW_TEST_MAIN(SearchingTest)
#include "searching_test.moc"
