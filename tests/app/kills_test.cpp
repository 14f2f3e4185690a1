#include "core/workflows/categories/stored_categories.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <QElapsedTimer>
#include <QThread>

using namespace mps;

namespace {

/// Runs commands, and kills each at a random moment of the time that such a command works for.
struct Killer : Scratch {
    QString workspace = path("workspace");
    int kills = 0;
    qint64 microseconds = 0;
    Random random{5};

    /// The first time, it only measures. False where the command was killed.
    bool run(const QStringList& arguments) {
        QProcess process;
        process.start(qEnvironmentVariable("METAPATH_PROGRAM"), arguments + QStringList{"--workspace", workspace});
        process.setReadChannel(QProcess::StandardError);
        process.waitForReadyRead(-1);
        QElapsedTimer timer;
        timer.start();
        if (microseconds > 0) {
            QThread::usleep(random.below(microseconds));
            process.kill();
        }
        const ProgramResult result = resultOf(process);
        if (result.status > 0)
            throw std::runtime_error(result.errors.toStdString());
        // Ending the process takes a good part of the time, in which a kill tests nothing.
        microseconds = microseconds > 0 ? microseconds : timer.nsecsElapsed() / 1500;
        kills += result.status < 0 ? 1 : 0;
        if (QFile::exists(workspace) &&
            Database(workspace).sql().execAndGet("PRAGMA integrity_check").getString() != "ok")
            throw std::runtime_error("the workspace is damaged");
        return result.status == 0;
    }
};

} // namespace

class KillsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportIsWholeOrAbsent() {
        Killer killer;
        const QByteArray rows = sampleCsv(3000);
        int absent = 0;
        for (int round = 0; killer.kills < killCount(10); ++round) {
            const bool hasEnded = killer.run({"import", killer.write(QStringLiteral("%1.csv").arg(round), rows)});
            const Workspace workspace(killer.workspace);
            const DatasetSummary newest = workspace.datasets().at(0);
            QCOMPARE(workspace.load(newest.latest())->labels.labelledCount(), 3000);
            const bool isStored = newest.name == formatted("{}.csv", round);
            QVERIFY(isStored || !hasEnded);
            absent += isStored ? 0 : 1;
            if (isStored && round > 0)
                workspace.removeDataset(newest.id);
        }
        QCOMPARE_GT(absent, 0);
    }

    void labelsAreAllOldOrAllNew() {
        Killer killer;
        QCOMPARE(metapath({"import", killer.write("a.csv", sampleCsv(2000)), "--workspace", killer.workspace}).status,
                 0);
        std::string stored;
        for (int round = 0; killer.kills < killCount(10); ++round) {
            const std::string category = formatted("kind{}", round % 50);
            QByteArray labels = "id,category\n";
            for (int row = 1; row <= 2000; ++row)
                labels += formatted("sample-{},{}\n", row, category);
            const bool hasEnded =
                killer.run({"labels", "--dataset", "1", "--import", killer.write("labels.csv", labels)});
            const Teaching teaching = storedTeaching(killer.workspace, 1);
            QCOMPARE(teaching.labels.size(), 2000U);
            const std::string first = teaching.labels.at(0).category;
            QVERIFY(first == category || (first == stored && !hasEnded));
            QVERIFY(
                std::ranges::all_of(teaching.labels, [&](const auto& own) { return own.second.category == first; }));
            QVERIFY(teaching.scheme.find(first));
            stored = first;
        }
    }

    void aWatchNeitherLosesNorDoublesARow() {
        constexpr int days = 10;
        for (int kills = 0; kills < killCount(10);) {
            Killer killer;
            killer.random = Random(kills);
            QDir().mkpath(killer.path("in"));
            const QStringList watch{"watch", killer.path("in"),      "--name", "feed", "--once",
                                    "--out", killer.path("live.csv")};
            for (int day = 1; day <= days; ++day) {
                killer.write(QStringLiteral("in/%1.csv").arg(day), towns::header + towns::rowsOn(day % 2, day));
                killer.run(watch);
            }
            kills += std::exchange(killer.kills, 0);
            killer.microseconds = 0;
            QVERIFY(killer.run(watch));
            QSet<QByteArray> ids;
            const QList<QByteArray> lines = contentOf(killer.path("live.csv")).trimmed().split('\n').mid(1);
            for (const QByteArray& line : lines)
                ids << line.split(',').front();
            QCOMPARE(lines.size(), days * towns::messagesEach);
            QCOMPARE(ids.size(), lines.size());
            QCOMPARE(Workspace(killer.workspace).dataset(1).rows, lines.size());
        }
    }
};

MPS_TEST_MAIN(KillsTest)
#include "kills_test.moc"
