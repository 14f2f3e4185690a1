#include "tests/support/made_up.h"
#include "tests/support/window_driver.h"
#include "ui/charts/histogram.h"
#include "ui/charts/schema_diagram.h"
#include "ui/schema/neighbourhood_view.h"
#include "ui/widgets/labels.h"

#include <QTabBar>
#include <QTabWidget>

#include <numeric>

using namespace mps;

class ExploringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTabIsAsWideAsItsNewTitle() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(scratch.write("a.csv", "text,event\nWater rises,flood\nSmoke,fire\n"));
        app.goTo("Schema");
        app.open(scratch.write("b.csv", "source,target\na,b\nb,c\n"));
        app.goTo(Page::Rows);
        const QTabBar& bar = *app.find<QTabWidget>("dataTabs").tabBar();
        QCOMPARE(bar.tabText(0), "Nodes");
        QCOMPARE_GT(bar.tabRect(0).width(), bar.fontMetrics().horizontalAdvance(bar.tabText(0)) + 16);
    }

    void rowsAreSearchedAndFiltered() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(scratch.write("a.csv", "date,text,event\n2030-03-01,Water rises,flood\n2030-03-01,water "
                                        "rises,fire\n2030-03-09,Smoke,fire\n2030-03-09,More water,fire\n"));
        const auto expect = [&](const QString& found) {
            WindowDriver::waitUntil([&] { return app.text("found").endsWith(found + " messages"); });
        };
        QTest::keyClicks(&app.find("search"), "WATER");
        expect("3 of 4");
        WindowDriver::waitUntil([&] { return app.rowCount("classes") == 2 && app.cell("classes", 0, 1) == "2"; });
        app.clickCell("classes", 0, 0);
        expect("2 of 4");
        CHECK_CONTAINS(app.find("classChip").accessibleName(), "fire");
        auto& timeline = app.find<Histogram>("timeline");
        QTRY_COMPARE_WITH_TIMEOUT(std::reduce(timeline.counts().begin(), timeline.counts().end()), 2, patienceMs);
        QTest::mouseClick(&timeline, Qt::LeftButton, {},
                          timeline.footOf(static_cast<int>(timeline.counts().size()) - 1).toPoint());
        expect("1 of 4");
        QCOMPARE(app.cell("rows", 0, 3), "More water");
        app.click("showAll");
        QTRY_COMPARE_WITH_TIMEOUT(app.rowCount("rows"), 4, patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(app.cell("health", 1, 1), "2", patienceMs);
        app.clickCell("health", 1, 0);
        expect("2 of 4");
        CHECK_CONTAINS(app.find("checkChip").accessibleName(), "Conflicting labels");

        QTest::keyClick(&app.find("rows"), Qt::Key_Down);
        QTest::keyClick(&app.find("rows"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("nodeFacts").endsWith("ater rises"), patienceMs);
    }

    void theSchemaLeadsToTypesRelationsPathsAndNodes() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(scratch.write("a.csv", sampleCsv(400)));
        app.goTo("Schema");
        auto& diagram = app.find<SchemaDiagram>("diagram");
        QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.placeOf({0, 1}).toPoint());
        QTRY_COMPARE_WITH_TIMEOUT(app.cell("inspected", 0, 0), "T→U Text-User", patienceMs);
        QCOMPARE(app.cell("inspected", 1, 3).back(), '%');

        app.clickCell("candidates", 5, 3);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("facts").contains("of the messages"), patienceMs);
        QCOMPARE(app.rowCount("inspected"), 20);

        QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.placeOf({1, SchemaDiagram::none}).toPoint());
        QTRY_VERIFY_WITH_TIMEOUT(app.text("facts").contains("latitude"), patienceMs);
        const std::vector<int>& degrees = app.find<Histogram>("degrees").counts();
        QCOMPARE(std::reduce(degrees.begin(), degrees.end()), app.window.session().data()->schema.types[1].count);
        app.clickCell("inspected", 0, 0);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("nodeFacts"), app.cell("inspected", 0, 0), patienceMs);
        auto& drawing = app.find<NeighbourhoodView>("neighbourhood");
        const Node next = drawing.neighbourhood().members[1].node;
        QTest::mouseClick(&drawing, Qt::LeftButton, {}, drawing.placeOf(1).toPoint());
        QTRY_VERIFY_WITH_TIMEOUT(drawing.neighbourhood().members[0].node == next, patienceMs);
        app.click("backToSchema");
        QVERIFY(app.shows("diagram"));
    }

    void aSavedNeighbourhoodNamesNobody() {
        const Scratch scratch;
        WindowDriver app(scratch.path("workspace"));
        app.open(scratch.write("a.csv", "user,text\nzq_heron,zq_vole: levee holds\nzq_vole,levee holds not\n"));
        app.clickCell("rows", 0, 0);
        Q_EMIT app.window.session().targetChosen(0);
        WindowDriver::waitUntil([&] { return app.shows("neighbourhood"); });
        const QString path = scratch.path("around.svg");
        app.chooseFileAfter(
            [&] {
                app.find<NeighbourhoodView>("neighbourhood").save();
                WindowDriver::waitUntil([&] { return QFile::exists(path); });
            },
            path);
        CHECK_CONTAINS(contentOf(path), "user2: levee");
        QVERIFY(!contentOf(path).contains("zq_"));
    }

    void textReadsInTheDirectionOfMostOfItsLetters() {
        QVERIFY(readsRightToLeft("RT @a_long_latin_name: سيول قوية https://example.org/long/address"));
        QVERIFY(!readsRightToLeft("Floods in عمان today"));
    }
};

MPS_WINDOW_TEST_MAIN(ExploringTest)
#include "exploring_test.moc"
