#include "core/workflows/runs/run_store.h"
#include "tests/support/clubs.h"
#include "tests/support/window_driver.h"
#include "ui/charts/figure_view.h"

#include <QLineEdit>

using namespace mps;

namespace {

void trainAndShowResults(WindowDriver& app) {
    app.type("epochs", "10");
    app.click("train");
    WindowDriver::waitUntil([&] { return app.shows("searchOn"); });
    QCOMPARE_GT(app.rowCount("topPaths"), 0);
    app.goTo("Results");
    WindowDriver::waitUntil([&] { return app.shows("resultTabs"); });
}

QByteArray awaited(const QString& path) {
    WindowDriver::waitUntil([&] { return QFile::exists(path); });
    return contentOf(path);
}

int numberIn(const QString& name) {
    return name.section(u' ', -1).toInt();
}

} // namespace

class ResearchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRelationIsChosenAndItsMissingLinksAreListed() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(Clubs{}.write(scratch, "clubs"));
        app.goTo("Train");
        app.choose("relation", "knows");
        trainAndShowResults(app);
        QCOMPARE(storedRun(scratch.path("workspace"), 1).summary.task, Task::LinkPrediction);
        WindowDriver::waitUntil([&] { return app.shows("links") && app.rowCount("links") == 100; });
        QCOMPARE(numberIn(app.cell("links", 0, 0)) % Clubs::clubCount,
                 numberIn(app.cell("links", 0, 1)) % Clubs::clubCount);
        CHECK_CONTAINS(app.text("linkReasons"), "log-odds");

        app.clickAndChooseFile("scoreFile",
                               scratch.write("pairs.csv", "source,target,linked\nP0,person 570,1\np0,p571,0\n"));
        WindowDriver::waitUntil([&] { return app.rowCount("links") == 2; });
        CHECK_CONTAINS(app.text("linksSummary"), "ROC AUC is 1.0000");
        app.clickAndChooseFile("saveOwnPredictions", scratch.path("scored.csv"));
        CHECK_CONTAINS(awaited(scratch.path("scored.csv")), "\np0,p571,knows,");
    }

    void aClassifierShowsSimilarNodesAndScoresNewOnes() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(Clubs{}.write(scratch, "clubs"));
        app.goTo("Train");
        trainAndShowResults(app);
        app.clickTab("resultTabs", "Similar");
        WindowDriver::waitUntil([&] { return app.rowCount("typeNodes") == 600; });
        app.choose("nodeType", "clubs");
        WindowDriver::waitUntil([&] { return app.rowCount("typeNodes") == 30; });
        QTest::keyClicks(&app.find<QLineEdit>("findSimilar"), "club 17");
        WindowDriver::waitUntil([&] {
            return app.rowCount("typeNodes") == 1 && app.rowCount("similarNodes") > 0 &&
                   numberIn(app.cell("similarNodes", 0, 0)) % 3 == 17 % 3;
        });
        QVERIFY(!app.text("similarReasons").isEmpty());
        app.clickAndChooseFile("saveEmbedding", scratch.path("clubs.csv"));
        CHECK_CONTAINS(awaited(scratch.path("clubs.csv")), "\nc17,");

        app.choose("nodeType", "persons");
        WindowDriver::waitUntil([&] { return app.find("cluster").isEnabled(); });
        app.click("cluster");
        WindowDriver::waitUntil([&] { return app.text("clusterSummary").contains("NMI"); });

        app.clickAndChooseFile("scoreFile", Clubs{650}.write(scratch, "grown"));
        app.confirmImport();
        WindowDriver::waitUntil([&] { return app.text("scoredSummary").contains("50 are new"); });
        QCOMPARE(app.rowCount("messages"), 650);
    }

    void aNumberIsPredicted() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(Clubs{600, Clubs::Label::Income}.write(scratch, "clubs"));
        app.goTo("Train");
        trainAndShowResults(app);
        WindowDriver::waitUntil([&] { return app.shows("values") && app.rowCount("values") > 0; });
        QVERIFY(app.find<FigureView>("fit").figure() != nullptr);
        CHECK_NEAR(app.cell("values", 50, 1).toDouble(), Clubs::incomeOf(numberIn(app.cell("values", 50, 0))), 3);
    }
};

MPS_WINDOW_TEST_MAIN(ResearchingTest)
#include "researching_test.moc"
