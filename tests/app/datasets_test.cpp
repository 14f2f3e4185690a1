#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"

using namespace mps;

namespace {

struct Desk {
    Scratch scratch;

    /// Names with a dot are files in the scratch folder.
    [[nodiscard]] ProgramResult run(const QString& line, const QString& workspace = "workspace") const {
        QStringList words = line.split(u' ');
        for (QString& word : words)
            word = word.contains(u'.') ? scratch.path(word) : word;
        return metapath(words + QStringList{"--json", "--workspace", scratch.path(workspace)});
    }

    [[nodiscard]] QJsonDocument json(const QString& line, const QString& workspace = "workspace") const {
        const ProgramResult result = run(line, workspace);
        if (result.status != 0)
            throw std::runtime_error(result.errors.toStdString());
        return result.json();
    }
};

const QByteArray monday = "id,created_at,user,text,event,lang,likes\n"
                          "7,2030-03-01 08:15,river_watch,Water over the bridge,flood,en,3\n"
                          "8,2030-03-01 09:00,hill_walker,Smoke on the ridge,fire,en,\n";
const QString quick = " --epochs 2 --hops 2 --hidden 16 --embedding-width 8";

} // namespace

class DatasetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void appendingAddsOnlyWhatIsNewAndKeepsEveryColumn() {
        const Desk desk;
        desk.scratch.write("monday.csv", monday);
        desk.scratch.write("tuesday.csv", "text;id;source;event\nSmoke on the ridge;8;radio;fire\n;9;radio;fire\n"
                                          "The tower shook;10;phone;quake\n");
        QCOMPARE(desk.json("import monday.csv")["rows"], 2);
        const QJsonDocument appended = desk.json("append 1 tuesday.csv");
        QVERIFY(appended["added"] == 1 && appended["skipped"] == 2 && appended["rows"] == 3);
        QCOMPARE(desk.json("append 1 tuesday.csv")["added"], 0);

        const QJsonArray datasets = desk.json("datasets").array();
        QVERIFY(datasets.size() == 1 && datasets[0]["rows"] == 3 && datasets[0]["name"] == "monday.csv");
        QCOMPARE(datasets[0]["labels"].toArray(), QJsonArray{"event"});
        for (const char* column : {"id", "text", "lang", "likes", "source"})
            QVERIFY(datasets[0]["columns"].toArray().contains(column));

        std::ignore = desk.json("convert --dataset 1 --to csv --real-names --out all.csv");
        QCOMPARE(contentOf(desk.scratch.path("all.csv")).replace("\r", ""),
                 "id,created_at,user,text,event,lang,likes,source\n"
                 "7,2030-03-01T08:15:00Z,river_watch,Water over the bridge,flood,en,3,\n"
                 "8,2030-03-01T09:00:00Z,hill_walker,Smoke on the ridge,fire,en,,\n"
                 "10,,,The tower shook,quake,,,phone\n");
    }

    void appendingKeepsTheLabelColumnTheFileAndDifferentMessages() {
        const Desk desk;
        const QByteArray header = "id,date,user,text,event,kind\n";
        desk.scratch.write("one.csv", header + "1,2030-03-01,river_watch,Water,flood,need\n");
        desk.scratch.write(
            "two.csv",
            header + "1,2030-03-01,hill_walker,Smoke,fire,offer\n1,2030-03-01,river_watch,Water!,flood,need\n");
        std::ignore = desk.json("import one.csv --label-from kind");
        QCOMPARE(desk.json("append 1 two.csv --skipped skipped.csv")["added"], 1);
        CHECK_CONTAINS(contentOf(desk.scratch.path("skipped.csv")), "1,Water!");
        CHECK_CONTAINS(desk.run("convert --dataset 1 --to csv --out two.csv").errors, "would be lost");
        for (const auto& [option, row] :
             {std::pair{"", "Smoke,offer,fire\n"}, {" --label-from event", "Smoke,fire,"}}) {
            std::ignore = desk.json(QString("convert --dataset 1 --to csv --real-names --out all.csv") + option);
            CHECK_CONTAINS(contentOf(desk.scratch.path("all.csv")), row);
            CHECK_CONTAINS(contentOf(desk.scratch.path("all.csv")), "offer");
        }
    }

    void otherColumnsGiveNobodyAway() {
        const Desk desk;
        QByteArray table = "id,user,text,lang,likes,caller,contact_phone,home_lat,remark,account,checked\n";
        for (int row = 0; row < 6; ++row)
            table +=
                QStringLiteral("90000000%1,walker_%1,Water is rising here,en,1%1,Quill%1,555010%1,51.50731%1,"
                               "\"Please write to help%1@example.org, or to @walker_1\",4455667%1,Tansy Fernleaf\n")
                    .arg(row)
                    .toUtf8();
        desk.scratch.write("calls.csv", table);
        std::ignore = desk.json("convert calls.csv --to csv --out shared.csv");
        const QByteArray shared = contentOf(desk.scratch.path("shared.csv"));
        for (const char* secret :
             {"90000000", "walker", "Quill", "555010", "51.507", "example.org", "4455667", "Tansy"})
            QVERIFY2(!shared.contains(secret), secret);
        for (const char* kept : {"Water is rising here", ",en,15,", ",51.5,", "Please write to"})
            CHECK_CONTAINS(shared, kept);
    }

    void aRunKeepsItsRowsWhileItsDataSetGrows() {
        const Desk desk;
        const QByteArray all = sampleCsv(260);
        desk.scratch.write("first.csv", all.split('\n').first(201).join('\n'));
        desk.scratch.write("more.csv", all);
        const QJsonDocument run = desk.json("train first.csv" + quick);
        QCOMPARE(desk.json("append 1 more.csv")["rows"], 260);
        QCOMPARE(desk.json("rerun 1")["test"], run["test"]);
        QCOMPARE(desk.json("train --dataset 1" + quick)["test"], desk.json("train more.csv" + quick, "other")["test"]);
        QCOMPARE(desk.json("datasets").array().size(), 1);

        CHECK_CONTAINS(desk.run("delete --dataset 1").errors, "is used by run");
        std::ignore = desk.json("delete 1 2 3");
        QCOMPARE(desk.json("datasets").array().size(), 1);
        std::ignore = desk.json("delete --dataset 1");
        QVERIFY(!contentOf(desk.scratch.path("workspace")).contains("sample_user_"));
        CHECK_CONTAINS(desk.run("append 1 more.csv").errors, "There is no data set 1");
    }

    void everyKindOfRecordIsNamedExportedMergedAndDeleted() {
        const Desk desk;
        desk.scratch.write("posts.csv", sampleCsv(200));
        for (const QString& line : QStringList{"sweep posts.csv --seeds 1" + quick, "assess posts.csv --metagraphs TUT",
                                               "discover posts.csv"})
            std::ignore = desk.json(line);
        for (const QString& record : QStringList{"--sweep 1", "--analysis 1", "--discovery 2"}) {
            QCOMPARE(desk.json("annotate --name Mine " + record)["name"], "Mine");
            CHECK_CONTAINS(desk.run("export --out one.mpsrun " + record).errors, "real");
            std::ignore = desk.json("export --out one.mpsrun --real-names " + record);
            std::ignore = desk.json("merge one.mpsrun", "other");
            std::ignore = desk.json("delete " + record);
        }
        QVERIFY(desk.json("records").array().isEmpty() && desk.json("datasets").array().isEmpty());
        QStringList merged;
        for (const QJsonValueConstRef record : desk.json("records", "other").array())
            merged << record[u"kind"].toString() + ':' + record[u"name"].toString();
        merged.sort();
        QCOMPARE(merged, (QStringList{"discovery:Mine", "run:seed 1", "spectral:Mine", "sweep:Mine"}));
        QCOMPARE(desk.json("datasets", "other").array().size(), 1);
    }
};

MPS_TEST_MAIN(DatasetsTest)
#include "datasets_test.moc"
