#include "core/base/random.h"
#include "core/store/database.h"
#include "core/workflows/discovery/stored_discoveries.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"
#include "tests/support/trained.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QThread>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

using namespace mps;

namespace {

const QStringList quick{"--epochs", "12", "--hops", "2", "--hidden", "32", "--embedding-width", "16", "--threads", "1"};

void start(QProcess& process, const QStringList& arguments, const QString& workspace) {
    process.start(qEnvironmentVariable("METAPATH_PROGRAM"), arguments + QStringList{"--workspace", workspace});
}

void waitForWords(QProcess& process, const QString& words) {
    process.setReadChannel(QProcess::StandardError);
    for (QString said; !said.contains(words) && process.waitForReadyRead(-1);)
        said += process.readAllStandardError();
}

QString integrityOf(const QString& workspace) {
    return QString::fromStdString(Database(workspace).sql().execAndGet("PRAGMA integrity_check").getString());
}

/// A run and a discovery, and the commands that are cut short.
struct Bench {
    Scratch scratch;
    QString workspace = scratch.path("workspace");
    QString data = scratch.write("data.csv", sampleCsv(400));

    [[nodiscard]] ProgramResult run(const QStringList& arguments, const std::function<void()>& inChild = [] {}) const {
        QProcess process;
        process.setChildProcessModifier(inChild);
        start(process, arguments, workspace);
        return resultOf(process);
    }

    [[nodiscard]] QStringList command(int round) const {
        switch (round % 4) {
        case 0:
            return QStringList{"train", data} + quick;
        case 1:
            return {"discover", scratch.write("import.csv", sampleCsv(401 + round))};
        case 2:
            return {"events",   "1",
                    "--rename", QStringLiteral("1=first %1").arg(round),
                    "--rename", QStringLiteral("2=second %1").arg(round)};
        default:
            return {"export", "1", "--out", scratch.path(round % 8 == 3 ? "run.mpsrun" : "report.html")};
        }
    }
};

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killsLoseNothing() {
        qputenv("METAPATH_CHECKPOINT_SECONDS", "0");
        const Bench bench;
        std::array<qint64, 8> microseconds{};
        for (int round = 0; round < 8; ++round) {
            QProcess process;
            start(process, bench.command(round), bench.workspace);
            waitForWords(process, "Reading");
            QElapsedTimer timer;
            timer.start();
            QCOMPARE(resultOf(process).status, 0);
            microseconds.at(round) = timer.nsecsElapsed() / 1000;
        }
        const RunRecord whole = storedRun(bench.workspace, 1);
        Random random(9);
        int resumed = 0;
        for (int round = 8, kills = 0; kills < killCount(50); ++round) {
            QProcess process;
            start(process, bench.command(round), bench.workspace);
            const bool isInMidRun = round % 8 == 0;
            waitForWords(process, isInMidRun ? QStringLiteral("Epoch %1/").arg(1 + random.below(8)) : "Reading");
            QThread::usleep(random.below(isInMidRun ? 3000 : microseconds.at(round % 8) * 2 / 3));
            process.kill();
            const int status = resultOf(process).status;
            QCOMPARE_LE(status, 0);
            kills += status < 0 ? 1 : 0;

            QCOMPARE(integrityOf(bench.workspace), "ok");
            QCOMPARE(storedRun(bench.workspace, 1).ranking, whole.ranking);
            const EventSet events = storedDiscovery(bench.workspace, 1, {}).set;
            QCOMPARE(events.events.at(0).name.substr(6), events.events.at(1).name.substr(7));
            QCOMPARE(storedRun(bench.scratch.path("run.mpsrun"), 1).ranking, whole.ranking);
            QVERIFY(contentOf(bench.scratch.path("report.html")).endsWith("</html>\n"));
            if (const RunSummary last = storedRuns(bench.workspace).front(); last.status != RecordStatus::Finished) {
                QCOMPARE(last.status, RecordStatus::Interrupted);
                TrainingControl control;
                const RunRecord again = resumeRun(bench.workspace, last.id, control, {}, {});
                QCOMPARE(again.ranking, whole.ranking);
                QCOMPARE(again.references, whole.references);
                resumed += last.epochsDone > 0 ? 1 : 0;
            }
        }
        QCOMPARE_GT(resumed, 0);
        for (const Record& own : Workspace(bench.workspace).records(RecordKind::Discovery))
            QCOMPARE_GT(storedDiscovery(bench.workspace, own.id, {}).set.eventOf.size(), 400U);
    }

    void aFullDiskOrAReadOnlyFolderChangesNothing() {
        const Bench bench;
        QCOMPARE(bench.run(bench.command(0)).status, 0);
        const QString report = bench.scratch.write("report.html", "earlier");
        const QByteArray before = contentOf(bench.workspace);
        const auto checkRefused = [&](const QStringList& arguments, const QString& named,
                                      const std::function<void()>& inChild) {
            const ProgramResult result = bench.run(arguments, inChild);
            QCOMPARE(result.status, 2);
            CHECK_CONTAINS(result.errors, named);
            QCOMPARE(integrityOf(bench.workspace), "ok"); // Opening it completes the rollback.

            QVERIFY(contentOf(bench.workspace) == before && contentOf(report) == "earlier");
        };
        const auto fullAt = [](rlim_t bytes) {
            return [limit = rlimit{bytes, bytes}] {
                if (std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR)
                    setrlimit(RLIMIT_FSIZE, &limit);
            };
        };
        const QStringList large = QStringList{"train", bench.scratch.write("large.csv", sampleCsv(9000))} + quick;
        checkRefused(large, "free space", fullAt(before.size()));
        checkRefused({"export", "1", "--out", report}, report, fullAt(2000));

        const QString folder = bench.scratch.path("");
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
        const auto restore =
            qScopeGuard([&] { QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); });
        const auto asAnyone = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
        checkRefused(bench.command(0), "permissions", asAnyone);
        checkRefused({"export", "1", "--out", report}, report, asAnyone);
        QCOMPARE(bench.run({"runs"}, asAnyone).status, 0);
    }

    void aDamagedWorkspaceOrModelIsRefusedAndLeftAsItWas() {
        const Scratch scratch;
        const QByteArray sound = contentOf(METAPATH_SOURCE "/tests/fixtures/workspace-1.sqlite");
        QByteArray newer = sound;
        newer[63] = 99;
        for (const auto& [content, cause] : std::vector<std::pair<QByteArray, const char*>>{
                 {sound.first(sound.size() / 2), "malformed"},
                 {QByteArray(sound).replace("sandbags", "sandbugs"), "is damaged"},
                 {"id,text\n1,a table\n", "not a database"},
                 {newer, "newer"}}) {
            const QString path = scratch.write("damaged.mpsrun", content);
            for (const QStringList& arguments : {QStringList{"predict", path}, {"predict", "1", "--workspace", path}}) {
                const ProgramResult result = metapath(arguments + QStringList{"--out", scratch.path("out.csv")});
                QCOMPARE(result.status, 2);
                CHECK_CONTAINS(result.errors, cause);
                QVERIFY(contentOf(path) == content && !QFile::exists(scratch.path("out.csv")));
            }
        }
    }
};

MPS_TEST_MAIN(SafetyTest)
#include "safety_test.moc"
