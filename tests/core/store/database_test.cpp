#include "core/data/appending.h"
#include "core/store/database.h"
#include "core/store/dataset_store.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/made_up.h"

using namespace mps;

class DatabaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arraysSurviveBeingCutIntoChunks() {
        const Scratch scratch;
        Archive archive = toArchive(randomGraph(1));
        archive.put("empty", std::vector<int>());
        Database(scratch.path("w"), 37).saveArchive("owner'; --", archive);
        QVERIFY(Database(scratch.path("w")).loadArchive("owner'; --") == archive);
    }

    void theSameDataIsStoredOnceAndItsLabelsApart() {
        const Scratch scratch;
        Database database(scratch.path("w"));
        Dataset dataset = *sampleDataset(50);
        const DataVersion first = saveDataset(database, dataset, {});
        QCOMPARE(saveDataset(database, dataset, {}).labels, first.labels);
        const Labels original = dataset.labels;
        dataset.labels.ofNode[0].clear();
        const DataVersion second = saveDataset(database, dataset, {});
        QCOMPARE(second.dataset, first.dataset);
        QCOMPARE(loadDataset(database, first).labels, original);
        QCOMPARE(loadDataset(database, second).labels, dataset.labels);
        QCOMPARE(loadDataset(database, second).messages, dataset.messages);
    }

    void keyedRowsAreReadInPartAsAMapWouldGiveThem() {
        const Scratch scratch;
        Database database(scratch.path("w"));
        Random random(1);
        std::map<Key, std::string> truth;
        KeyedRows rows;
        for (int row = 0; row < 3000; ++row) {
            const Key key = keyOf(std::to_string(row));
            rows.add(key, truth[key] = std::string(row % 500 == 0 ? 9000 : random.below(40), static_cast<char>(row)));
        }
        rows.sort();
        database.saveRows("owner", "table", rows);
        QCOMPARE(database.loadRows("owner", "table").size(), truth.size());
        for (const int count : {0, 1, 30, 5000}) {
            std::vector<Key> keys(count);
            std::ranges::generate(keys, [&] { return keyOf(std::to_string(random.below(6000))); });
            const KeyedRows found = database.loadRows("owner", "table", keys);
            QCOMPARE_LE(found.size(), keys.size());
            for (const Key key : keys)
                QCOMPARE(found.find(key),
                         truth.contains(key) ? std::optional<std::string_view>(truth[key]) : std::nullopt);
        }
        database.sql().exec("UPDATE blocks SET bytes = bytes || 'x' WHERE rowid = 2");
        CHECK_CONTAINS(errorOf([&] { database.loadRows("owner", "table"); }), "is damaged");
        // Workspaces hold these, so they must never change. This is XXH3's published hash of no bytes.
        QCOMPARE(keyOf(""), Key{0x2D06800538D394C2});
    }

    void aVersionIsARowCount() {
        const Scratch scratch;
        const Workspace workspace(scratch.path("w"));
        const Dataset first = imported({{"a.csv", "id,text,event,likes\n1,one,flood,3\n2,two,fire,\n"}});
        const Dataset more =
            imported({{"b.csv", "id,text,Event,source\n2,two,fire,x\n3,three,quake,web\n4,four,FLOOD,app\n"}});
        const DataVersion before = workspace.keep(first, {});
        QCOMPARE(workspace.append(before.dataset, more, {}).size(), more.size() - 2);
        QCOMPARE(workspace.append(before.dataset, more, {}).size(), more.size());
        const DatasetSummary summary = workspace.datasets().at(0);
        QCOMPARE(summary.latest(), (DataVersion{before.dataset, 4, before.labels}));
        QCOMPARE(join(summary.columns, " "), "id text event likes Event source");
        QCOMPARE(workspace.load(before)->messages, first.messages);
        QCOMPARE(workspace.load(before)->labels, first.labels);
        const DatasetPointer after = workspace.load(summary.latest());
        QCOMPARE(after->labels, (Labels{{"fire", "flood", "quake"}, {{1}, {0}, {2}, {1}}}));
        QCOMPARE((QJsonArray{after->messages.cell(0, 1), after->messages.cell(1, 1), after->messages.cell(2, 1),
                             after->messages.cell(3, 3)}),
                 (QJsonArray{3, QJsonValue(), QJsonValue(), "app"}));
        // Neither version is stored again, however it was made.
        QCOMPARE(workspace.keep(first, {}), before);
        QCOMPARE(workspace.keep(withMessagesAppended(first, more), {}), summary.latest());
        QCOMPARE(workspace.datasets().size(), 1U);
        QCOMPARE(openStoredData(workspace, before.dataset, "Source")->labels.classes, (Cells{"app", "web"}));
    }

    void aTableOfSeveralBatchesComesBackWholeOrInPart() {
        const Scratch scratch;
        const Workspace workspace(scratch.path("w"));
        const DatasetPointer dataset = sampleDataset(MessageBatch::usualRows + 10);
        const DataVersion version = workspace.keep(*dataset, {});
        QCOMPARE(workspace.load(version)->messages, dataset->messages);
        QCOMPARE(workspace.load(version)->labels, dataset->labels);
        QCOMPARE(workspace.load(version, 1)->size(), MessageBatch::usualRows);
        workspace.removeDataset(version.dataset);
        QVERIFY(!contentOf(workspace.path()).contains("sample_user_"));
    }

    void aColumnIsTypedOnlyWhereThatLosesNothing() {
        const Dataset dataset = imported(
            {{"a.csv",
              "text,count,share,flag,zip,long,updated\na,3,1.50,TRUE,007,1.0000000000000000001,2030-01-02T03:04:05Z\n"
              "b,-4,2,false,12,2,2030-01-02T04:00:00Z\n"}});
        QJsonArray cells;
        for (size_t column = 0; column < dataset.messages.fileColumns().size(); ++column)
            cells.append(dataset.messages.cell(0, column));
        QCOMPARE(cells, (QJsonArray{3, 1.5, true, "007", "1.0000000000000000001", "2030-01-02T03:04:05Z"}));
    }

    void aFileThatIsNotOursIsRefusedAndLeftAsItWas() {
        const Scratch scratch;
        scratch.write("text", "These are someone's notes, and no database at all.");
        SQLite::Database(scratch.path("other").toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("CREATE TABLE notes (note)");
        Database(scratch.path("newer")).sql().exec("PRAGMA user_version = 999");
        for (const auto& [name, cause] :
             {std::pair{"text", "not a database"}, std::pair{"other", "not a Metapath Studio workspace"},
              std::pair{"newer", "newer Metapath Studio"}}) {
            const QString path = scratch.path(name);
            const QByteArray before = contentOf(path);
            CHECK_CONTAINS(errorOf([&] { storedRuns(path); }), cause);
            QCOMPARE(contentOf(path), before);
        }
    }
};

MPS_TEST_MAIN(DatabaseTest)
#include "database_test.moc"
