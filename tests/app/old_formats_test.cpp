// The files come from tests/fixtures/make_workspace.sh. Never make them again for a format that has been released.
#include "core/base/random.h"
#include "core/workflows/discovery/stored_discoveries.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/sweeps/sweep.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QThread>

using namespace mps;

namespace {

QString fixture(int format, const char* ending) {
    return QStringLiteral(METAPATH_SOURCE "/tests/fixtures/workspace-%1%2").arg(format).arg(ending);
}

void checkWhole(const QString& workspace) {
    const RunRecord run = storedRun(workspace, 1);
    QVERIFY(run.summary.status == RecordStatus::Finished && run.history.size() == 10 &&
            run.ranking.size() == run.candidates.size() && run.summary.name == "Kept");
    QCOMPARE(storedSweeps(workspace).at(0).finishedCount(), 1);
    QCOMPARE(storedStructure(workspace, 1, {}).embedding.rows(), 120);
    QCOMPARE(storedDiscovery(workspace, 2, {}).set.events.at(0), (Event{"Renamed", Verdict::Accepted, true, true}));
}

void checkPredictions(int format, const QStringList& run, const QStringList& options = {}) {
    const Scratch scratch;
    QCOMPARE(metapath(QStringList{"predict"} + run +
                      QStringList{fixture(format, "-next.csv"), "--out", scratch.path("now.json")} + options)
                 .status,
             0);
    const QJsonArray now = QJsonDocument::fromJson(contentOf(scratch.path("now.json"))).array();
    const QJsonArray then = QJsonDocument::fromJson(contentOf(fixture(format, "-predicted.json"))).array();
    QVERIFY(now.size() == 12 && then.size() == 12);
    for (qsizetype row = 0; row < now.size(); ++row) {
        QCOMPARE(now[row]["event"], then[row]["event"]);
        CHECK_NEAR(now[row]["confidence"].toDouble(), then[row]["confidence"].toDouble(), 2e-3);
    }
}

} // namespace

class OldFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWorkspaceOfEachFormatOpensWholeAndPredictsTheSame() {
        for (int format = 1; format <= Database::formatVersion; ++format) {
            const Scratch scratch;
            const QString workspace = scratch.write("workspace", contentOf(fixture(format, ".sqlite")));
            checkWhole(workspace);
            checkPredictions(format, {"1"}, {"--workspace", workspace});
        }
    }

    void anOldRunFileScoresAndMergesAndIsLeftAsItWas() {
        const Scratch scratch;
        const QByteArray old = contentOf(fixture(1, ".sqlite"));
        const QString file = scratch.write("old.mpsrun", old);
        checkPredictions(1, {file});
        for (int turn = 0; turn < 2; ++turn)
            QCOMPARE(metapath({"merge", file, "--workspace", scratch.path("new")}).status, 0);
        QCOMPARE(Workspace(scratch.path("new")).records().size(), 4U);
        checkWhole(scratch.path("new"));
        checkPredictions(1, {"1"}, {"--workspace", scratch.path("new")});
        QVERIFY(contentOf(file) == old);
    }

    void aMigrationThatIsKilledLeavesTheOldFileAsItWas() {
        const QByteArray old = contentOf(fixture(1, ".sqlite"));
        Random random(3);
        int cutShort = 0;
        for (int round = 0; round < 40 * killCount(5) && cutShort < killCount(5); ++round) {
            const Scratch scratch;
            const QString workspace = scratch.write("workspace", old);
            QProcess process;
            process.start(qEnvironmentVariable("METAPATH_PROGRAM"), {"runs", "--workspace", workspace});
            while (!QFile::exists(workspace + ".upgrade") && !process.waitForFinished(0))
                QThread::usleep(100);
            QThread::usleep(random.below(8000));
            process.kill();
            process.waitForFinished(-1);
            if (QFile::exists(workspace + ".upgrade")) {
                ++cutShort;
                QVERIFY(contentOf(workspace) == old);
            }
            checkWhole(workspace);
            QVERIFY(!QFile::exists(workspace + ".upgrade"));
        }
        QCOMPARE(cutShort, killCount(5));
    }
};

MPS_TEST_MAIN(OldFormatsTest)
#include "old_formats_test.moc"
