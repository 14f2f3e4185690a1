#include "core/store/migration.h"

#include "core/data/graph/graph.h"
#include "core/store/database.h"
#include "core/store/record_store.h"

#include <QFile>
#include <QLockFile>
#include <QScopeGuard>

#include <filesystem>

// All that is known of format 1 is in this file.
namespace mps {
namespace {

/// Four texts and three lists a message, with the lists' lengths and three numbers beside them.
std::vector<Message> messagesOfFormat1(const Archive& archive) {
    auto strings = archive.lists<std::string>("strings");
    const auto listLengths = archive.get<int>("list_lengths");
    const auto numbers = archive.get<double>("numbers");
    const auto madeUpIds = archive.get<uint8_t>("made_up_ids");
    std::vector<Message> messages(listLengths.size() / 3);
    Archive::require(numbers.size() == 3 * messages.size() && madeUpIds.size() == messages.size(), "messages");
    size_t next = 0;
    const auto take = [&] {
        if (next == strings.size())
            Archive::require(false, "messages");
        return std::move(strings[next++]);
    };
    for (size_t row = 0; row < messages.size(); ++row) {
        Message& message = messages[row];
        for (std::string* text : {&message.id, &message.user, &message.text, &message.place})
            *text = take();
        for (size_t list = 3 * row; auto* items : {&message.mentions, &message.entities, &message.hashtags})
            std::generate_n(std::back_inserter(*items), listLengths[list++], take);
        message.hasMadeUpId = madeUpIds[row] != 0;
        if (!std::isnan(numbers[3 * row]))
            message.time = numbers[3 * row];
        if (!std::isnan(numbers[3 * row + 1]))
            message.location = Location{numbers[3 * row + 1], numbers[3 * row + 2]};
    }
    if (archive.contains("rows_of_people")) {
        const auto people = archive.lists<std::string>("people");
        for (size_t place = 0; const int row : archive.get<int>("rows_of_people"))
            messages.at(row).people.push_back(people.at(place++));
    }
    return messages;
}

/// A result with an array for each column of a query. Null is NaN, and a blob a list of its elements.
void saveQuery(Database& database, const std::string& owner, SQLite::Statement rows) {
    std::map<std::string, std::vector<double>> numbers;
    std::map<std::string, std::vector<std::vector<double>>> lists;
    while (rows.executeStep()) {
        for (int place = 0; place < rows.getColumnCount(); ++place) {
            const SQLite::Column column = rows.getColumn(place);
            if (!column.isBlob()) {
                numbers[column.getName()].push_back(column.isNull() ? NAN : column.getDouble());
                continue;
            }
            const bool isWhole = column.getName() == std::string_view("sampled");
            Archive blob;
            blob.arrays[""] = {isWhole ? ElementType::Int32 : ElementType::Float64,
                               {column.getBytes() / (isWhole ? 4 : 8)},
                               column.getString()};
            std::vector<double>& list =
                lists[column.getName()].emplace_back(isWhole ? std::vector<double>() : blob.get<double>(""));
            std::ranges::copy(isWhole ? blob.get<int>("") : std::vector<int>(), std::back_inserter(list));
        }
    }
    Archive archive;
    for (const auto& [name, values] : numbers)
        archive.put(name, values);
    for (const auto& [name, values] : lists)
        archive.putLists(name, values);
    database.saveArchive(owner, archive);
}

void moveData(Database& database, const Job& job) {
    database.sql().exec("CREATE TEMP TABLE versions (label_set INTEGER PRIMARY KEY, dataset, rows, labels)");
    for (auto row = database.query("SELECT * FROM old_datasets ORDER BY id"); row.executeStep();) {
        job.report(Text::tr("Bringing the workspace up to date"));
        const int64_t id = row.getColumn("id").getInt64();
        Dataset dataset{.name = row.getColumn("name").getString()};
        const Archive content = database.loadArchive(formatted("old/dataset/{}/content", id));
        const auto ids = content.contains("ids_in_file/items") ? content.lists<std::string>("ids_in_file")
                                                               : std::vector<std::string>();
        if (row.getColumn("kind").getString() == "graph") {
            dataset.graph = std::make_shared<const Graph>(graphFromArchive(content));
            dataset.nodesInFile[dataset.graph->schema().target].ids = ids;
        } else {
            const std::vector<Message> messages = messagesOfFormat1(content);
            Archive::require(ids.empty() || ids.size() == messages.size(), "ids_in_file");
            dataset.messages = Messages(messages, ids);
        }
        for (auto sets = database.query("SELECT id FROM old_label_sets WHERE dataset = ? ORDER BY id", id);
             sets.executeStep();) {
            const int64_t set = sets.getColumn(0).getInt64();
            dataset.labels = labelsFromArchive(database.loadArchive(formatted("old/labels/{}", set)));
            dataset.labelColumn = dataset.labels.areDiscovered ? "discovered" : "event";
            const DataVersion version = saveDataset(database, dataset, job);
            database.saveArchive(formatted("dataset/{}/report", version.dataset),
                                 database.loadArchive(formatted("old/dataset/{}/report", id)));
            database
                .query("UPDATE datasets SET created = ? WHERE id = ?", row.getColumn("created").getString(),
                       version.dataset)
                .exec();
            database
                .query("INSERT INTO versions VALUES (?, ?, ?, ?)", set, version.dataset, version.rows, version.labels)
                .exec();
        }
    }
}

/// Only runs had a uid. The others get one from what they are, so that merging an old file twice adds nothing twice.
constexpr const char* movingRecords = R"(
INSERT INTO series SELECT CASE name WHEN 'old_runs' THEN 'run' WHEN 'old_sweeps' THEN 'sweep' ELSE 'analysis' END, seq
    FROM sqlite_sequence WHERE name IN ('old_runs', 'old_sweeps', 'old_analyses');
INSERT INTO records (kind, number, uid, name, note, created, dataset, rows, labels, settings, status, error, sweep, task, facts)
    SELECT 'run', id, uid, name, note, created, versions.dataset, rows, labels, settings, status, error,
        coalesce(sweep, 0), coalesce(task, 0),
        json_object('device', device, 'kept_epoch', kept_epoch, 'baseline_seconds', baseline_seconds,
                    'epochs', (SELECT count(*) FROM epochs WHERE run = id))
    FROM old_runs JOIN versions USING (label_set);
INSERT INTO records (kind, number, uid, created, dataset, rows, labels, settings)
    SELECT 'sweep', own.id, printf('sweep %d %s %s', own.id, own.created, fingerprint), own.created, versions.dataset, rows, labels, plan
    FROM old_sweeps AS own JOIN versions USING (label_set) JOIN old_datasets ON old_datasets.id = own.dataset;
INSERT INTO records (kind, number, uid, created, dataset, rows, labels, revision)
    SELECT replace(own.kind, 'structure', 'spectral'), own.id, printf('analysis %d %s %s', own.id, own.created, fingerprint),
        own.created, versions.dataset, rows, labels, revision
    FROM old_analyses AS own JOIN versions USING (label_set) JOIN old_datasets ON old_datasets.id = own.dataset;
UPDATE arrays SET owner = owner || '/result' WHERE owner GLOB 'analysis/*';
)";

void moveResultsOfRuns(Database& database) {
    for (const Record& run : listRecords(database, RecordKind::Run)) {
        const RecordKey key = run.key();
        saveQuery(database, key.owner("epochs/000000"),
                  database.query("SELECT * FROM epochs WHERE run = ? ORDER BY epoch", run.id));
        saveQuery(database, key.owner("ranking"),
                  database.query("SELECT * FROM rankings WHERE run = ? ORDER BY rank", run.id));
        saveQuery(database, key.owner("scores"),
                  database.query(R"(
            SELECT -1 AS model, 1 AS share, validation_micro_f1, validation_macro_f1, test_micro_f1, test_macro_f1
                FROM old_runs WHERE id = ?1 AND kept_epoch IS NOT NULL
            UNION ALL SELECT model, share, validation_micro_f1, validation_macro_f1, test_micro_f1, test_macro_f1
                FROM reference_scores WHERE run = ?1 ORDER BY model)",
                                 run.id));
    }
}

void upgradeInPlace(Database& database, const Job& job) {
    const std::array oldTables{"runs", "analyses", "sweeps", "label_sets", "datasets"};
    database.sql().exec("PRAGMA journal_mode = OFF");
    SQLite::Transaction transaction = database.beginWrite();
    for (const char* table : oldTables)
        database.sql().exec(formatted("ALTER TABLE {0} RENAME TO old_{0}", table));
    database.sql().exec(
        "UPDATE arrays SET owner = 'old/' || owner WHERE owner GLOB 'dataset/*' OR owner GLOB 'labels/*'");
    database.createRecordTables();
    database.removeOwner("reusable");
    moveData(database, job);
    database.sql().exec(movingRecords);
    moveResultsOfRuns(database);
    database.removeOwner("old");
    database.sql().exec("DELETE FROM reusable; DROP TABLE epochs; DROP TABLE rankings; DROP TABLE reference_scores");
    for (const char* table : oldTables)
        database.sql().exec(formatted("DROP TABLE old_{}", table));
    transaction.commit();
}

} // namespace

void writeUpgradedCopy(const QString& old, const QString& copy, const Job& job) {
    // The copy holds all messages, so it is nobody else's to read from the start.
    QFile::remove(copy);
    if (QFile file(copy); !file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
        throw InputError(
            Text::tr("{0} cannot be written: {1}.").with(copy.toStdString(), file.errorString().toStdString()));
    Database(old).query("VACUUM INTO ?", copy.toStdString()).exec();
    Database database(copy);
    upgradeInPlace(database, job);
}

void upgradeWorkspace(const QString& path, const Job& job) {
    // Another process that was quicker has put a new file in its place, so this one is opened only with the lock.
    QLockFile lock(path + ".upgrade.lock");
    lock.setStaleLockTime(0);
    if (!lock.lock())
        throw InputError(
            Text::tr("{0} is from an older version, and its folder is read-only, so it cannot be brought up to date. "
                     "Copy it elsewhere, or merge it into another workspace.")
                .with(path.toStdString()));
    Database old(path);
    if (old.version() == Database::formatVersion)
        return;
    const SQLite::Transaction keepsWritersOut = old.beginWrite();
    for (auto runs = old.query("SELECT id FROM runs WHERE status = 'running'"); runs.executeStep();)
        if (!tryToLock(old, runs.getColumn(0).getInt64()))
            throw InputError(Text::tr("An older Metapath Studio is training in {0}. Let it end, and try again.")
                                 .with(path.toStdString()));
    const QString copy = path + ".upgrade";
    const auto tidy = qScopeGuard([&] { QFile::remove(copy); });
    writeUpgradedCopy(path, copy, job);
    QFile::setPermissions(copy, QFile::permissions(path));
    std::filesystem::rename(QFile(copy).filesystemFileName(), QFile(path).filesystemFileName());
}

} // namespace mps
