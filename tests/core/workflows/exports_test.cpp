#include "core/figures/documents/export_run.h"
#include "core/io/format.h"
#include "core/io/text_table.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/results/scoring.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"
#include "tests/support/trained.h"

#include <QImage>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

using namespace mps;

namespace {

const std::string hostile = "=<script>سيول 洪水";

/// Its users are called secret_N, in every place where a name can stand.
DatasetPointer withTellingNames() {
    return changed(sampleDataset(800), [](Dataset& dataset) {
        NameIndex users;
        std::vector<Message> rows = rowsIn(dataset.messages);
        for (Message& message : rows) {
            message.user = "Secret_" + std::to_string(users.add(message.user));
            if (message.text.size() % 5 == 0)
                message.text +=
                    " says @SECRET_1, and Secret_2 at https://example.org/secret_3 #secret_4 secretive.example";
        }
        rows[0].mentions = {"secretive.example"};
        dataset.messages = Messages(rows);
        dataset.labels.classes[0] = hostile;
        dataset.report.skipped = {{1, "no text", "secret_1"}};
    });
}

bool leaks(const QString& path) {
    return contentOf(path).toLower().contains("secret");
}

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        lab_.train(dataset_, quickSettings(Preset::Recommended));
        Workspace(lab_.workspace).annotate({RecordKind::Run, 1}, "for secret_1", "ask @secret_2 <b>");
    }

    void nothingThatIsHandedOnNamesAUser_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"a.html", "a.gexf", "a.graphml", "a.mpsrun"})
            QTest::newRow(file) << file;
    }

    void nothingThatIsHandedOnNamesAUser() {
        QFETCH(const QString, file);
        QCOMPARE(exported(file).status, 0);
        QVERIFY(!leaks(lab_.scratch.path(file)));
        QCOMPARE(exported("real-" + file, {"--real-names"}).status, 0);
        QVERIFY(leaks(lab_.scratch.path("real-" + file)));
    }

    void anExportedRunScoresNewMessagesAsTheOriginalDoes() {
        // Their users are unknown to the run, as all are to a file that holds no names.
        const DatasetPointer fresh = withRowsChanged(rowsOf(dataset_, 0, 300), [](std::vector<Message>& rows) {
            for (Message& message : rows)
                message = {.time = message.time,
                           .text =
                               QString::fromStdString(message.text).remove(QRegularExpression("@\\w+")).toStdString(),
                           .place = message.place,
                           .location = message.location};
        });
        const ScoredRows original = scoreNewMessages(lab_.model(), fresh, {});
        QCOMPARE_GT(original.scores.value_or(MeasuredScores()).primary, 0.6);
        for (const UserNames names : {UserNames::Real, UserNames::Replaced}) {
            const Lab other;
            exportRecord(lab_.workspace, {RecordKind::Run, 1}, names, other.scratch.path("run.mpsrun"), {});
            QCOMPARE(mergeInto(other.workspace, other.scratch.path("run.mpsrun"), {}).runs, std::vector<int64_t>{1});
            QCOMPARE(mergeInto(other.workspace, other.scratch.path("run.mpsrun"), {}).present, 1);
            QCOMPARE(storedRun(other.workspace, 1).history, storedRun(lab_.workspace, 1).history);
            const ScoredRows copy = scoreNewMessages(other.model(), fresh, {});
            int same = 0;
            for (int row = 0; row < 300; ++row)
                same += copy.predictions[row].label == original.predictions[row].label ? 1 : 0;
            QCOMPARE_GE(same, names == UserNames::Real ? 300 : 270);
        }
        CHECK_CONTAINS(errorOf([&] { mergeInto(lab_.workspace, lab_.scratch.write("x.mpsrun", "no run"), {}); }),
                       "cannot be used");
    }

    void aGraphReadsBackAsItWas() {
        const PreparedPointer data = lab_.model()->data();
        for (const char* file : {"b.gexf", "b.graphml"}) {
            exportRun(lab_.workspace, 1, UserNames::Real, lab_.scratch.path(file), {});
            const DatasetPointer read = openData({lab_.scratch.path(file)}, {}, {});
            const auto sizes = [](const Schema& schema) {
                std::multiset<int64_t> all;
                std::ranges::transform(schema.types, std::inserter(all, all.end()), &NodeType::count);
                std::ranges::transform(schema.relations, std::inserter(all, all.end()), &Relation::links);
                return all;
            };
            QCOMPARE(sizes(read->graph->schema()), sizes(data->schema));
            QCOMPARE(std::ranges::count(read->labels.classes, hostile), 1);
            QCOMPARE(std::ranges::count(read->labels.givenParts, Part::Test),
                     std::ssize(lab_.model()->run().split.test));
        }
    }

    /// The attributes that the schema of GEXF 1.2 allows on an edge.
    void aGexfEdgeHasOnlyWhatItsSchemaAllows() {
        exportRun(lab_.workspace, 1, UserNames::Real, lab_.scratch.path("schema.gexf"), {});
        const QStringList allowed{"id",     "type",  "label",     "source", "target",
                                  "weight", "start", "startopen", "end",    "endopen"};
        int edges = 0;
        for (QXmlStreamReader xml(contentOf(lab_.scratch.path("schema.gexf"))); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"edge")
                continue;
            ++edges;
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                QVERIFY(allowed.contains(attribute.name()));
        }
        QCOMPARE_GT(edges, 800);
    }

    void aReportIsSelfContainedAndKeepsTextAsText() {
        QCOMPARE(exported("c.html").status, 0);
        const QString html = contentOf(lab_.scratch.path("c.html"));
        for (const char* part : {"=&lt;script&gt;سيول 洪水", "Majority class", "messages with the same user",
                                 "learning-rate", "&lt;b&gt;"})
            QVERIFY2(html.contains(QString::fromUtf8(part)), part);
        QVERIFY(!html.contains("<script") && !html.contains(QRegularExpression("(src|href)=\"(?!data:)")));
        QCOMPARE(exported("c.pdf").status, 0);
        QCOMPARE_GE(contentOf(lab_.scratch.path("c.pdf")).count("/Type /Page\n"), 3);
    }

    void chartsComeAsImagesAndVectors() {
        QCOMPARE(exported("d.png", {"--chart", "map"}).status, 0);
        QCOMPARE(QImage(lab_.scratch.path("d.png")).size(), QSize(1720, 1080));
        QCOMPARE(exported("d.svg", {"--chart", "confusion"}).status, 0);
        CHECK_CONTAINS(contentOf(lab_.scratch.path("d.svg")), "=&lt;script&gt;");
        QCOMPARE(exported("d.pdf", {"--chart", "importance"}).status, 0);
        QVERIFY(contentOf(lab_.scratch.path("d.pdf")).startsWith("%PDF"));
        QCOMPARE(exported("d.docx").status, 2);
    }

    void tablesKeepTextAsText() {
        const TextTable table{
            {"path", "f1"},
            {QJsonObject{{"path", "P[a_b|c]<50%&\\"}, {"f1", 0.5}}, QJsonObject{{"path", "洪水"}, {"f1", 1}}}};
        QCOMPARE(markdownFormat().write(table),
                 "| path | f1 |\n| --- | ---: |\n| P\\[a\\_b\\|c\\]\\<50%\\&\\\\ | 0.5000 |\n| 洪水 | 1.0000 |\n");
        CHECK_CONTAINS(latexFormat().write(table),
                       R"(P{[}a\_b\textbar{}c]\textless{}50\%\&\textbackslash{} & 0.5000 \\)");
        table.save(lab_.scratch.path("e.csv"));
        QVERIFY(contentOf(lab_.scratch.path("e.csv")).startsWith("\xEF\xBB\xBFpath,f1\n"));
    }

    void theCommandLineScoresExplainsComparesAndDeletes() {
        const Lab other;
        const auto run = [&](const QStringList& arguments) {
            return metapath(arguments + QStringList{"--workspace", other.workspace, "--json"});
        };
        QCOMPARE(run({"merge", lab_.workspace}).json()["runs"].toArray(), QJsonArray{1});
        QCOMPARE(run({"predict", "1", other.scratch.write("new.csv", "id;text\n7;water\n"), "--out",
                      other.scratch.path("out.csv")})
                     .json()["rows"]
                     .toInt(),
                 1);
        CHECK_CONTAINS(contentOf(other.scratch.path("out.csv")), "known\n7,");
        QCOMPARE(run({"results", "1"}).json()["events"].toArray().size(), 8);
        QCOMPARE(run({"results", "1", "--explain", QString::fromStdString(dataset_->messages[3].id)})
                     .json()["likeliest"]
                     .toArray()
                     .size(),
                 5);
        QCOMPARE(run({"rerun", "1"}).json()["run"].toInt(), 2);
        QCOMPARE(run({"annotate", "2", "--name", "mine"}).json()["name"].toString(), "mine");
        const QJsonValue best = run({"compare", "1", "2"}).json()["ranks"][0];
        QVERIFY(best["run 1"] == 1 && best["run 2"] == 1);
        QCOMPARE(run({"delete", "1", "9"}).status, 2);
        QCOMPARE(run({"delete", "1", "2"}).json()["deleted"].toInt(), 2);
        QVERIFY(!leaks(other.workspace));
    }

private:
    [[nodiscard]] ProgramResult exported(const QString& file, const QStringList& more = {}) const {
        return metapath(QStringList{"export", "1", "--out", lab_.scratch.path(file), "--workspace", lab_.workspace} +
                        more);
    }

    Lab lab_;
    DatasetPointer dataset_ = withTellingNames();
};

MPS_TEST_MAIN(ExportsTest)
#include "exports_test.moc"
