#include "core/workflows/workspace.h"

#include "core/data/folding.h"
#include "core/import/relabelling.h"
#include "core/store/migration.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace mps {
namespace {

constexpr const char* onlyResult = "result";

/// A file's own guess at its labels must not mix other things into a data set's label column.
Dataset labelledLike(const DatasetSummary& summary, const Dataset& more) {
    const DatasetSummary::LabelColumn& usual = summary.labels.front();
    if (more.graph || usual.isDiscovered || fold(usual.name) == fold(more.labelColumn))
        return more;
    const bool isOtherColumn = std::ranges::count(summary.columns, fold(more.labelColumn), fold) > 0;
    return isOtherColumn || fileColumnNamed(more, usual.name) ? withLabelsFrom(more, usual.name) : more;
}

} // namespace

QString defaultWorkspacePath() {
    QString chosen = qEnvironmentVariable("METAPATH_WORKSPACE");
    if (!chosen.isEmpty())
        return chosen;
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/metapath-studio/workspace.sqlite";
}

Workspace Workspace::borrowed(const QString& path) {
    if (QFileInfo(path).size() == 0)
        throw InputError(Text::tr("{0} does not exist, or is empty.").with(path.toStdString()));
    Workspace workspace(path);
    try {
        if (Database(path).version() < Database::formatVersion) {
            const auto folder = std::make_shared<QTemporaryDir>();
            workspace.copyFolder_ = folder;
            workspace.file_ = folder->filePath(QFileInfo(path).fileName());
            writeUpgradedCopy(path, workspace.file_);
        }
    } catch (const SQLite::Exception& error) {
        workspace.fail(error.what());
    }
    return workspace;
}

bool Workspace::exists() const {
    return QFileInfo::exists(file_);
}

Database& Workspace::connect(std::optional<Database>& database) const {
    if (Database& opened = database.emplace(file_); opened.version() == Database::formatVersion)
        return opened;
    database.reset();
    upgradeWorkspace(QFileInfo(file_).canonicalFilePath());
    return database.emplace(file_);
}

void Workspace::requireExisting() const {
    if (!exists())
        throw InputError(Text::tr("The workspace {0} does not exist.").with(path_.toStdString()));
}

void Workspace::fail(const std::string& cause) const {
    throw InputError(Text::tr("The workspace {0} cannot be used: {1}. Check the file, its permissions and the free "
                              "space, or choose another workspace.")
                         .with(path_.toStdString(), cause));
}

void Workspace::write(const std::function<void(Database&)>& work) const {
    use([&](Database& database) {
        markDeadRuns(database);
        SQLite::Transaction transaction = database.beginWrite();
        work(database);
        transaction.commit();
    });
}

std::vector<DatasetSummary> Workspace::datasets() const {
    return exists() ? read(listDatasets) : std::vector<DatasetSummary>();
}

DatasetSummary Workspace::dataset(int64_t id) const {
    return read([&](Database& database) { return findDataset(database, id); });
}

DatasetPointer Workspace::load(DataVersion version, int64_t rowsAtLeast) const {
    return read([&](Database& database) {
        return std::make_shared<const Dataset>(loadDataset(database, version, rowsAtLeast));
    });
}

DataVersion Workspace::keep(const Dataset& dataset, const Job& job) const {
    job.report(Text::tr("Storing the data set"));
    DataVersion version;
    write([&](Database& database) {
        version = saveDataset(database, dataset, job);
        keepDataset(database, version.dataset);
    });
    return version;
}

std::vector<int> Workspace::append(int64_t dataset, const Dataset& more, const Job& job) const {
    requireExisting();
    std::vector<int> repeats;
    write([&](Database& database) {
        repeats = appendToDataset(database, dataset, labelledLike(findDataset(database, dataset), more), job);
    });
    return repeats;
}

void Workspace::removeDataset(int64_t id) const {
    requireExisting();
    write([&](Database& database) {
        database.sql().exec("PRAGMA secure_delete = ON");
        for (const Record& record : listRecords(database))
            if (record.data.dataset == id)
                throw InputError(Text::tr("Data set {0} is used by {1} {2}. Delete that first.")
                                     .with(id, kindName(record.kind), record.id));
        keepDataset(database, findDataset(database, id).id, false);
        dropUnusedData(database);
    });
}

std::vector<Record> Workspace::records(std::optional<RecordKind> kind) const {
    return exists() ? read([&](Database& database) { return listRecords(database, kind); }) : std::vector<Record>();
}

Record Workspace::record(RecordKey key) const {
    return read([&](Database& database) { return findRecord(database, key); });
}

Record Workspace::add(Record record, const Dataset& dataset, const Archive& result, const Job& job) const {
    job.report(Text::tr("Storing the data set"));
    write([&](Database& database) {
        record.data = saveDataset(database, dataset, job);
        const std::optional<Record> twin = sameSweep(database, record);
        record = twin ? *twin : addRecord(database, record);
        database.saveArchive(record.key().owner(onlyResult), result, job);
    });
    return record;
}

std::tuple<Record, Archive, DatasetPointer> Workspace::open(RecordKey key, bool withData) const {
    return read([&](Database& database) {
        const Record record = findRecord(database, key);
        return std::tuple(record, database.loadArchive(key.owner(onlyResult)),
                          withData ? std::make_shared<const Dataset>(loadDataset(database, record.data)) : nullptr);
    });
}

Record Workspace::revise(const Record& known, const Archive& result) const {
    requireExisting();
    Record current;
    write([&](Database& database) {
        current = findRecord(database, known.key());
        if (current.revision++ != known.revision)
            throw InputError(
                Text::tr("Another window has changed these events, so this edit was not saved. Open them again."));
        updateRecord(database, current);
        database.saveArchive(known.key().owner(onlyResult), result);
    });
    return current;
}

void Workspace::annotate(RecordKey key, const std::string& name, const std::string& note) const {
    requireExisting();
    write([&](Database& database) { annotateRecord(database, key, name, note); });
}

void Workspace::remove(const std::vector<RecordKey>& keys) const {
    requireExisting();
    write([&](Database& database) {
        database.sql().exec("PRAGMA secure_delete = ON");
        std::set<std::string> done;
        for (const RecordKey key : keys)
            if (done.insert(key.owner()).second)
                deleteRecord(database, key);
        dropUnusedData(database);
    });
}

} // namespace mps
