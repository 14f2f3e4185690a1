#include "core/store/database.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/files.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"
#include "tests/support/trained.h"

#include <QDir>
#include <QJsonArray>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

using namespace mps;

namespace {

std::function<void()> withFilesOfAtMost(rlim_t bytes) {
    return [bytes] {
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
}

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        lab_.train(changed(sampleDataset(300), [](Dataset& dataset) { dataset.name = "posts.csv"; }),
                   quickSettings(Preset::Recommended));
        QVERIFY(QDir::setCurrent(lab_.scratch.path({})));
        lab_.scratch.write("in/posts.csv", sampleCsv(300));
        lab_.scratch.write("labels.csv", "id,event\n1,a\n");
        QVERIFY(QFile::copy("workspace", "other.csv") && QFile::link("workspace", "link.csv") &&
                QFile::link("in", "alias") && QFile::link("other.csv", "other.mpsrun") &&
                QFile::link("new-workspace", "dangling.csv"));
        std::filesystem::create_hard_link("in/posts.csv", "hard.csv");
    }

    void noOutputReplacesWhatItMustNot_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const char* cause) { QTest::newRow(command) << command << cause; };
        row("inspect in/posts.csv --skipped workspace", "the workspace itself");
        row("convert in/posts.csv --to gexf --out in/../workspace", "the workspace itself");
        row("export 1 --out link.csv", "the workspace itself");
        row("inspect --sample --skipped workspace-journal", "the workspace itself");
        row("discover --sample --out dangling.csv --workspace new-workspace", "the workspace itself");
        row("export 1 --out other.csv", "is a workspace");
        row("export 1 --out other.mpsrun", "is a workspace");
        row("predict 1 in/posts.csv --out ./in/posts.csv", "is an input");
        row("discover in --out alias/posts.csv", "is an input");
        row("assess in/posts.csv --out hard.csv", "is an input");
        row("embed alias --out in/posts.csv", "is an input");
        row("convert in/posts.csv --to graphml --out in/posts.csv", "is an input");
        row("train in/posts.csv --labels labels.csv --skipped labels.csv", "is an input");
        row("export 1 --out in/posts.csv", "data that this workspace has read");
        row("predict 1 --sample --out a.csv --skipped ./a.csv", "two outputs");
        row("compare 1 1 --curves a.svg --ranks a.svg", "two outputs");
        row("discover in --out missing/events.csv", "there is no folder");
        row("export 1 --out in", "is a folder");
    }

    void noOutputReplacesWhatItMustNot() {
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        const auto contents = [] {
            return QList{contentOf("workspace"), contentOf("other.csv"), contentOf("in/posts.csv"),
                         contentOf("labels.csv")};
        };
        const QList before = contents();
        const ProgramResult result = run(command);
        QCOMPARE(result.status, 2);
        CHECK_CONTAINS(result.errors, cause);
        QVERIFY2(result.errors.startsWith("metapath:"), "Work began before the refusal.");
        QVERIFY(contents() == before);
    }

    void aFailedWriteNamesItsCauseAndLeavesNoHalf() {
        for (const char* command : {"export 1 --out big.html", "export 1 --out big.gexf", "export 1 --out big.json",
                                    "export 1 --out big.mpsrun", "convert --sample --to hgb --out big"}) {
            const ProgramResult result = run(command, withFilesOfAtMost(1024));
            QCOMPARE(result.status, 2);
            CHECK_CONTAINS(result.errors, "File too large");
            CHECK_CONTAINS(result.errors, "big");
        }
        QCOMPARE(QDir().entryList({"big*", ".run*", ".hgb*"}, QDir::AllEntries | QDir::Hidden), QStringList());

        const ProgramResult cut = run("runs --json", withFilesOfAtMost(300), "printed.json");
        QCOMPARE(cut.status, 2);
        CHECK_CONTAINS(cut.errors, "standard output cannot be written: File too large");
        QCOMPARE(contentOf("printed.json"), "");
    }

    void anEmptyRegistrationOfOpenMpIsNoCrash() {
        const auto leaveOne = [] {
            close(
                shm_open(formatted("/__KMP_REGISTERED_LIB_{}_{}", getpid(), getuid()).c_str(), O_CREAT | O_RDWR, 0600));
        };
        QCOMPARE(run("inspect in/posts.csv", leaveOne).status, 0);
    }

    void aRunThatMetAFullDiskIsResumed() {
        const QString train = "train in/posts.csv --epochs 8 --hops 2 --hidden 32 --embedding-width 16 --workspace ";
        QCOMPARE(run(train + "whole").status, 0);
        // What is stored last, the model for new messages, can be made later, so a run succeeds without it.
        ProgramResult cut;
        for (qint64 limit = QFileInfo("whole").size(); limit > 0 && cut.status != 2;) {
            QFile::remove("cut");
            cut = run(train + "cut", withFilesOfAtMost(limit -= 100'000));
            if (cut.status == 0)
                QCOMPARE(run("predict 1 in/posts.csv --out scored.csv --workspace cut").status, 0);
        }
        QCOMPARE(cut.status, 2);
        CHECK_CONTAINS(cut.errors, "File too large");
        QCOMPARE(storedRuns(QString("cut")).at(0).status, RecordStatus::Interrupted);
        QCOMPARE(run("resume 1 --workspace cut").status, 0);
        QCOMPARE(storedRun(QString("cut"), 1).ranking, storedRun(QString("whole"), 1).ranking);
    }

    void aRunThatIsDeletedAtAnyStageOfItsExportComesOutWholeOrNotAtAll() {
        const Scratch scratch;
        const QString file = scratch.write("run.mpsrun", "earlier");
        int wholeFiles = 0;
        for (int moment = 0; moment < 4; ++moment) {
            const QString copy = scratch.write(QString::number(moment), contentOf("workspace"));
            int reports = 0;
            const Job deleting{[&](const Progress&) {
                if (reports++ == moment)
                    Workspace(copy).remove({{RecordKind::Run, 1}});
            }};
            if (errorOf([&] { exportRecord(copy, {RecordKind::Run, 1}, UserNames::Replaced, file, deleting); }) ==
                "no error") {
                QCOMPARE(RunModel::load(file, 1, {})->run().ranking, storedRun(QString("workspace"), 1).ranking);
                ++wholeFiles;
            } else {
                QCOMPARE(contentOf(file), "earlier");
            }
        }
        QCOMPARE(wholeFiles, 3);
    }

    void mergeRefusesARunThatLacksAPart() {
        for (const char* damage :
             {"DELETE FROM arrays WHERE owner = 'run/1/model'", "DELETE FROM arrays WHERE owner = 'run/1/ranking'",
              "DELETE FROM arrays WHERE owner = 'run/1/pipeline'",
              "DELETE FROM arrays WHERE name GLOB 'weights/encoder/*'"}) {
            const Lab other;
            const QString file = other.scratch.write("run.mpsrun", contentOf("workspace"));
            Database(file).sql().exec(damage);
            CHECK_CONTAINS(errorOf([&] { mergeInto(other.workspace, file, {}); }), "is damaged");
            QCOMPARE(storedRuns(other.workspace).size(), 0U);
        }
    }

    void tablesKeepTheFilesIdsExactly() {
        const Cells ids{
            "'262596552399396864'", "1700000000000000001", "007", "12.0", "[13]", "-aB3_x", "@zq/1", "=\"14\""};
        QByteArray csv = "id\ttext\n";
        for (const std::string& id : ids)
            csv += QByteArray::fromStdString(id) + "\twater rises " + QByteArray::number(csv.size()) + '\n';
        lab_.scratch.write("ids.tsv", csv);
        for (const QString command :
             {"predict 1 ids.tsv --out joined.", "discover ids.tsv --workspace ids --out joined."}) {
            for (const QString type : {"csv", "xlsx", "json"}) {
                QCOMPARE(run(command + type).status, 0);
                const DatasetPointer read = openData({"joined." + type}, {.roles = {{Role::Text, {"id"}}}}, {});
                QVERIFY2(std::ranges::equal(rowsIn(read->messages), ids, {}, &Message::text),
                         qPrintable(command + type));
            }
        }
        QCOMPARE(run("events 1 --workspace ids --move 12.0=noise --move 13=noise").status, 0);
    }

private:
    static ProgramResult
    run(const QString& command, const std::function<void()>& inChild = [] {}, const QString& output = {}) {
        QProcess process;
        process.setChildProcessModifier(inChild);
        process.setStandardOutputFile(output);
        process.start(qEnvironmentVariable("METAPATH_PROGRAM"),
                      QStringList{"--workspace", "workspace"} + command.split(u' '));
        return resultOf(process);
    }

    Lab lab_;
};

MPS_TEST_MAIN(OutputsTest)
#include "core/io/table.h"
#include "outputs_test.moc"
