#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

#include <QListWidget>

using namespace mps;

class StoredDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void messagesAreAddedAndThereAgainInTheNextWindow() {
        const Scratch scratch;
        {
            WindowDriver app(scratch.path("workspace"));
            app.open(
                scratch.write("monday.csv", "id,user,text,lang\n1,river_watch,water,en\n2,hill_walker,smoke,en\n"));
            app.clickAndChooseFile("addMessages", scratch.write("tuesday.csv", "id,text,lang\n2,smoke,en\n3,eau,fr\n"));
            app.confirmImport();
            QTRY_COMPARE_WITH_TIMEOUT(app.rowCount("rows"), 3, patienceMs);
        }
        const WindowDriver app(scratch.path("workspace"));
        WindowDriver::waitUntil([&] { return app.shows("storedDatasets"); });
        QCOMPARE(app.rowCount("storedDatasets"), 1);
        const auto& list = app.find<QListWidget>("storedDatasets");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        WindowDriver::waitUntil([&] { return app.shows("brief"); });
        app.goTo(Page::Rows);
        WindowDriver::waitUntil([&] { return app.shows("exportMessages") && app.find("exportMessages").isEnabled(); });
        QCOMPARE(app.rowCount("rows"), 3);
        QCOMPARE(app.cell("rows", 2, app.find<QAbstractItemView>("rows").model()->columnCount() - 1), "fr");

        const QString saved = scratch.path("saved.csv");
        app.chooseFileAfter([&] { app.clickInMenu("exportMessages", "redactedMessages"); }, saved);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(saved), patienceMs);
        CHECK_CONTAINS(contentOf(saved), "message-3,,,eau");
        QVERIFY(!contentOf(saved).contains("river_watch"));
    }
};

MPS_WINDOW_TEST_MAIN(StoredDataTest)
#include "stored_data_test.moc"
