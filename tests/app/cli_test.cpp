#include "core/compute/device.h"
#include "core/store/database.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"

#include <csignal>

using namespace mps;

namespace {

/// Starts a run that would last for hours, and waits for its second epoch.
bool startEndlessRun(QProcess& process, const QString& workspace) {
    process.setReadChannel(QProcess::StandardError);
    process.start(qEnvironmentVariable("METAPATH_PROGRAM"),
                  {"train", "--sample", "--epochs", "100000", "--hops", "2", "--json", "--workspace", workspace});
    for (QByteArray seen; !seen.contains("Epoch 2/"); seen += process.readAll())
        if (!process.waitForReadyRead(120'000))
            return false;
    return true;
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inspectTrainListAndExport() {
        const Scratch scratch;
        const QString input = scratch.write("my messages.csv", sampleCsv(500) + "x,,u1,,none\n");
        const QJsonDocument facts = metapath({"inspect", input, "--json"}).json();
        QCOMPARE(facts["rows"].toObject(), (QJsonObject{{"read", 501}, {"imported", 500}, {"skipped", 1}}));
        QCOMPARE(facts["nodes"].toObject().keys(), (QStringList{"D", "E", "T", "U", "W"}));
        QCOMPARE(facts["classes"].toObject().size(), 8);

        const QJsonDocument run =
            metapath({"train", input, "--preset", "paper", "--epochs", "3", "--seed", "5", "--device", "cpu", "--json"})
                .json();
        const QJsonArray paths = run["paths"].toArray();
        QCOMPARE(paths.size(), 41);
        QCOMPARE(std::ranges::count_if(paths, [](const QJsonValue& path) { return path["selected"].toBool(); }), 10);
        for (int rank = 1; rank < paths.size(); ++rank)
            QCOMPARE_GE(paths[rank - 1]["importance"].toDouble(), paths[rank]["importance"].toDouble());
        for (const QJsonValue& number :
             {run["test"]["micro_f1"], run["test"]["macro_f1"], run["seconds_per_epoch"], run["baseline_seconds"]})
            QCOMPARE_GT(number.toDouble(), 0);
        QVERIFY(QFile::exists(defaultWorkspacePath()));
        QCOMPARE(metapath({"runs", "--json"}).json()[0]["status"].toString(), "finished");

        const QString id = QString::number(run["run"].toInt());
        QCOMPARE(metapath({"export", id, "--out", scratch.path("r.JSON")}).status, 0);
        QCOMPARE(QJsonDocument::fromJson(contentOf(scratch.path("r.JSON"))), run);
        QCOMPARE(metapath({"export", id, "--out", scratch.path("r.csv")}).status, 0);
        const QList<QByteArray> lines = contentOf(scratch.path("r.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 42);
        QVERIFY(lines[0].startsWith("rank,path,importance,"));
        QCOMPARE(lines[1].split(',')[1], paths[0]["path"].toString().toUtf8());
        QCOMPARE(lines[1].split(',')[2].toDouble(), paths[0]["importance"].toDouble());
    }

    void convertWritesTheGraphThatTrainBuilds() {
        const Scratch scratch;
        QCOMPARE(metapath({"convert", "--sample", "--preset", "paper", "--to", "hgb", "--out", scratch.path("graph")})
                     .status,
                 0);
        const QJsonDocument original = metapath({"inspect", "--sample", "--preset", "paper", "--json"}).json();
        const QJsonDocument converted =
            metapath({"inspect", scratch.path("graph"), "--preset", "paper", "--json"}).json();
        QCOMPARE(original["nodes"]["T"].toInt(), 3200);
        for (const char* part : {"nodes", "relations", "classes", "paths"})
            QCOMPARE(converted[part], original[part]);
    }

    void badInputExitsWithTwoAndNamesTheCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing file") << QStringList{"train", "nowhere.csv"} << "nowhere.csv does not exist";
        QTest::newRow("no input") << QStringList{"train"} << "Name the input";
        QTest::newRow("hops") << QStringList{"train", "--sample", "--preset", "paper", "--hops", "30"} << "Lower hops";
        QTest::newRow("range") << QStringList{"train", "--sample", "--gamma", "2"} << "from 0 to 1";
        QTest::newRow("choice") << QStringList{"train", "--sample", "--sampler", "best"} << "one of random";
        QTest::newRow("flag") << QStringList{"train", "--sample", "--fast"} << "--fast";
        QTest::newRow("run") << QStringList{"export", "7", "--out", "x.csv"} << "/w does not exist";
        QTest::newRow("device") << QStringList{"train", "--sample", "--device", "gpu"} << "cuda:N";
        if (GpuSurvey::here().driver.gpus.empty())
            QTest::newRow("CUDA") << QStringList{"train", "--sample", "--device", "cuda"} << "No CUDA device";
    }

    void badInputExitsWithTwoAndNamesTheCause() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        const Scratch scratch;
        const ProgramResult result = metapath(arguments + QStringList{"--json", "--workspace", scratch.path("w")});
        QCOMPARE(result.status, 2);
        CHECK_CONTAINS(result.errors, cause);
        QVERIFY(result.output.isEmpty());
        QVERIFY(!QFile::exists(scratch.path("w")));
    }

    void controlCKeepsTheBestModel() {
        const Scratch scratch;
        QProcess process;
        QVERIFY(startEndlessRun(process, scratch.path("w")));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const QJsonDocument run = resultOf(process).json();
        QCOMPARE(run["status"].toString(), "stopped");
        QCOMPARE_GT(run["test"]["micro_f1"].toDouble(), 0.5);
    }

    void aKilledRunShowsAsInterruptedAndALiveOneDoesNot() {
        const Scratch scratch;
        QProcess process;
        QVERIFY(startEndlessRun(process, scratch.path("w")));
        const auto status = [&] {
            return metapath({"runs", "--json", "--workspace", scratch.path("w")}).json()[0]["status"].toString();
        };
        QCOMPARE(status(), "running");
        process.kill();
        process.waitForFinished();
        QCOMPARE(status(), "interrupted");
    }

    void aSuspendedRunGoesOnFromItsEpochOnAnotherDevice() {
        const Scratch scratch;
        const QString workspace = scratch.path("w");
        QProcess process;
        QVERIFY(startEndlessRun(process, workspace));
        kill(static_cast<pid_t>(process.processId()), SIGUSR1);
        QCOMPARE(resultOf(process).status, 75);
        const RunSummary cut = storedRuns(workspace).at(0);
        QCOMPARE(cut.status, RecordStatus::Interrupted);
        Database(workspace).sql().exec("UPDATE records SET facts = json_set(facts, '$.device', 'cuda'), settings = "
                                       "json_set(settings, '$.device', 'cuda:99', '$.patience', 1)");
        QCOMPARE(metapath({"resume", "1", "--workspace", workspace}).status, 2);

        const ProgramResult resumed = metapath({"resume", "1", "--device", "cpu", "--json", "--workspace", workspace});
        QCOMPARE(resumed.json()["status"].toString(), "finished");
        CHECK_CONTAINS(resumed.errors, QStringLiteral("Epoch %1/").arg(cut.epochsDone + 1));
        QVERIFY(!resumed.errors.contains(QStringLiteral("Epoch %1/").arg(cut.epochsDone)));
        CHECK_CONTAINS(resumed.json()["notes"][0].toString(), "began on cuda and went on on cpu");
    }

    void theCheckGivesEachDeviceItsVerdictAndAutoSaysThatItTookTheCpu() {
        const QByteArray libraries = qgetenv("LD_LIBRARY_PATH");
        const auto restore = qScopeGuard([&] { qputenv("LD_LIBRARY_PATH", libraries); });
        qputenv("LD_LIBRARY_PATH", QFileInfo(qEnvironmentVariable("FAKE_CUDA_DRIVER")).path().toUtf8());
        const QJsonDocument devices = metapath({"devices", "--check", "--json"}).json();
        QCOMPARE(devices.array().size(), 3);
        QVERIFY(devices[0]["device"] == "cpu" && devices[0]["agrees"].toBool());
        QCOMPARE_GT(devices[0]["seconds_per_epoch"].toDouble(), 0);
        QVERIFY(devices[2]["device"] == "cuda:1" && devices[2]["agrees"] == false);

        const Scratch scratch;
        const ProgramResult run = metapath({"train", "--sample", "--epochs", "1", "--workspace", scratch.path("w")});
        CHECK_CONTAINS(run.errors, devices[2]["verdict"].toString() + " So the CPU was taken.");
    }

    void theSettingsPageIsCurrent() {
        QCOMPARE(metapath({"settings"}).output, contentOf(METAPATH_SOURCE "/docs/settings.md"));
    }
};

MPS_TEST_MAIN(CliTest)
#include "cli_test.moc"
