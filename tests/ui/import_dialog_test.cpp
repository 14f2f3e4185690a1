#include "core/workflows/public_data.h"
#include "tests/support/loopback_server.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace mps;

namespace {

struct Desk {
    Scratch scratch;
    WindowDriver app{scratch.path("workspace")};

    void waitForPreview(const QString& summary) const {
        WindowDriver::waitUntil(
            [&] { return app.text("previewSummary").contains(summary) && app.find("import").isEnabled(); });
    }
};

const QByteArray published = "tweet id, tweet, label\n'1',water,on-topic\n'2',lunch,off-topic\n";

void describeMirror(const Scratch& scratch, quint16 port) {
    QJsonArray files;
    for (const char* path : {"flood/a.csv", "fire/b.csv"})
        files.append(
            QJsonObject{{"path", path},
                        {"bytes", published.size()},
                        {"sha256", QString(QCryptographicHash::hash(published, QCryptographicHash::Sha256).toHex())}});
    const QJsonObject description{{"name", "Mirror"},
                                  {"address", QStringLiteral("http://127.0.0.1:%1/").arg(port)},
                                  {"where", "label=on-topic"},
                                  {"files", files}};
    qputenv("METAPATH_PUBLIC_DATA", scratch.write("mirror.json", QJsonDocument(description).toJson()).toUtf8());
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { qunsetenv("METAPATH_PUBLIC_DATA"); }

    void aWrongGuessIsMendedWhileThePreviewFollows() {
        Desk desk;
        WindowDriver& app = desk.app;
        app.drop(
            {desk.scratch.write("north/a.csv", "date;said;topic;lang\n03/04/2030;water;x;en\n04/04/2030;eau;y;fr\n"),
             desk.scratch.write("south/b.csv", "date;said;topic;lang\n05/04/2030;smoke;y;en\n")});
        CHECK_CONTAINS(app.text("previewFault"), "no text column");
        QVERIFY(!app.find("import").isEnabled());
        QCOMPARE(app.find<QComboBox>("role date").currentText(), "Time");
        app.choose("role said", "Text");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("previewFault").contains("day or the month first"), patienceMs);
        app.choose("date-order", "Month first");
        desk.waitForPreview("no labels");
        QCOMPARE(app.cell("previewRows", 0, 1), "2030-03-04 00:00");
        app.choose("role topic", "Label");
        desk.waitForPreview("classes: 2");
        QCOMPARE(app.cell("previewRows", 0, 2), "x");
        app.choose("label-from", "The folder's name");
        app.choose("filterColumn", "lang");
        QTest::keyClicks(&app.find("filterValue"), "en");
        desk.waitForPreview("imported: 2 · skipped: 1");
        app.confirmImport();
        app.goTo(Page::Rows);
        QCOMPARE(app.cell("rows", 1, 2), "south");

        app.clickTab("dataTabs", "Skipped");
        app.clickAndChooseFile("saveSkipped", desk.scratch.path("skipped"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(desk.scratch.path("skipped.csv")), patienceMs);
        CHECK_CONTAINS(contentOf(desk.scratch.path("skipped.csv")), "a.csv,3,it does not meet the filter lang=en");

        app.click("reimport");
        desk.waitForPreview("imported: 2 · skipped: 1");
        app.click("cancelImport");
        QVERIFY(!app.shows("importDialog"));
    }

    void aFaultPastThePreviewIsShownInTheDialog() {
        Desk desk;
        desk.app.open(
            desk.scratch.write("a.jsonl", QByteArray("{\"date\": \"03/04/2030\", \"text\": \"a\"}\n").repeated(1500)));
        QTRY_VERIFY_WITH_TIMEOUT(desk.app.text("previewFault").contains("day or the month first"), patienceMs);
        desk.app.choose("date-order", "Day first");
        desk.app.confirmImport();
        desk.app.goTo(Page::Rows);
        QCOMPARE(desk.app.cell("rows", 1499, 1), "2030-04-03 00:00");
    }

    void anEncodingIsTriedInThePreview() {
        Desk desk;
        desk.app.drop({desk.scratch.write("a.csv", "text\nRivi\xE8re\n")});
        CHECK_CONTAINS(desk.app.text("previewFault"), "line 2: this is not UTF-8 text. Try those under Encoding");
        QVERIFY(!desk.app.find("import").isEnabled());
        desk.app.choose("encoding", "Cyrillic (1251)");
        QTRY_COMPARE_WITH_TIMEOUT(desk.app.rowCount("previewRows"), 1, patienceMs);
        QCOMPARE(desk.app.cell("previewRows", 0, 1), "Riviиre");
        desk.app.choose("encoding", "Western (1252)");
        QTRY_COMPARE_WITH_TIMEOUT(desk.app.cell("previewRows", 0, 1), "Rivière", patienceMs);
        desk.app.confirmImport();
        desk.app.goTo(Page::Rows);
        QCOMPARE(desk.app.cell("rows", 0, 1), "Rivière");
    }

    void aGraphsTargetIsChosen() {
        Desk desk;
        desk.app.chooseFileAfter([&] { QTest::keySequence(&desk.app.window, Qt::CTRL | Qt::SHIFT | Qt::Key_O); },
                                 METAPATH_SOURCE "/tests/fixtures/graphs/papers.gexf");
        desk.waitForPreview("paper");
        QCOMPARE(desk.app.find<QComboBox>("target").currentText(), "Automatic: paper");
        desk.app.choose("target", "lab");
        desk.waitForPreview("no labels");
        desk.app.confirmImport();
        desk.app.goTo(Page::Rows);
        QCOMPARE(desk.app.cell("rows", 0, 0), "North lab");
    }

    void publicDataIsFetchedOnRequestAndChecked() {
        QByteArray second = "tampered";
        const LoopbackServer server(
            [&](const QByteArray& path) { return path == "/flood/a.csv" ? published : second; });
        const Scratch scratch;
        describeMirror(scratch, server.serverPort());
        const Desk desk;
        const auto pressAndExpect = [&](const QString& error) {
            desk.app.click("download");
            WindowDriver::waitUntil([&] { return desk.app.text("error").contains(error); });
        };
        QCOMPARE(server.requests, 0);
        pressAndExpect("fire/b.csv does not match its checksum");
        QVERIFY(!QFile::exists(publicData().defaultFolder() + "/fire/b.csv"));
        second.clear();
        pressAndExpect("could not be downloaded");
        second = published;
        desk.app.click("download");
        WindowDriver::waitUntil([&] { return desk.app.shows("brief"); });
        desk.app.goTo(Page::Rows);
        QTRY_COMPARE_WITH_TIMEOUT(desk.app.rowCount("classes"), 2, patienceMs);
        QCOMPARE(desk.app.rowCount("rows"), 2);
        QCOMPARE(server.requests, 4);
    }
};

MPS_WINDOW_TEST_MAIN(ImportDialogTest)
#include "import_dialog_test.moc"
