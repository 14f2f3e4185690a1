#include "core/store/database.h"
#include "core/store/dataset_store.h"
#include "core/workflows/runs/stored_runs.h"
#include "tests/support/checks.h"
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
        const DatasetKey first = saveDataset(database, dataset, {});
        QCOMPARE(saveDataset(database, dataset, {}).labelSet, first.labelSet);
        const Labels original = dataset.labels;
        dataset.labels.ofNode[0].clear();
        const DatasetKey second = saveDataset(database, dataset, {});
        QCOMPARE(second.dataset, first.dataset);
        QCOMPARE(loadDataset(database, first).labels, original);
        QCOMPARE(loadDataset(database, second).labels, dataset.labels);
        QCOMPARE(loadDataset(database, second).messages, dataset.messages);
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
