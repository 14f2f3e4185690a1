#include "core/store/record_store.h"

#include "core/store/database.h"

#include <QLockFile>

namespace mps {
namespace {

constexpr std::array kindNames{"run", "sweep", "spectral", "discovery"};
constexpr std::array statusNames{"running", "finished", "stopped", "failed", "interrupted"};

template <typename Enumeration>
Enumeration valueNamed(const auto& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    Archive::require(found != names.end(), name);
    return static_cast<Enumeration>(found - names.begin());
}

std::string seriesOf(RecordKind kind) {
    return kind == RecordKind::Run || kind == RecordKind::Sweep ? kindName(kind) : "analysis";
}

/// An empty kind and a negative number match any.
std::vector<Record> recordsWhere(Database& database, const char* kind, int64_t number) {
    std::vector<Record> records;
    for (auto row = database.query(R"(
            SELECT records.*, datasets.name AS dataset_name, discovered
            FROM records JOIN datasets ON datasets.id = records.dataset JOIN label_columns ON label_columns.id = labels
            WHERE ?1 IN ('', records.kind) AND (?2 < 0 OR number = ?2)
            ORDER BY iif(?1 = '', records.created, ''), number)",
                                   kind, number);
         row.executeStep();) {
        const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
        const auto whole = [&](const char* column) { return row.getColumn(column).getInt64(); };
        records.push_back({.kind = valueNamed<RecordKind>(kindNames, text("kind")),
                           .id = whole("number"),
                           .uid = text("uid"),
                           .name = text("name"),
                           .note = text("note"),
                           .created = text("created"),
                           .data = {whole("dataset"), whole("rows"), whole("labels")},
                           .settings = text("settings"),
                           .status = valueNamed<RecordStatus>(statusNames, text("status")),
                           .error = text("error"),
                           .place = {whole("sweep"), static_cast<int>(whole("task"))},
                           .revision = whole("revision"),
                           .facts = QJsonValue::fromJson(text("facts")).toObject(),
                           .datasetName = text("dataset_name"),
                           .hasDiscoveredLabels = whole("discovered") != 0});
    }
    std::ranges::reverse(records);
    return records;
}

} // namespace

const char* kindName(RecordKind kind) {
    return kindNames.at(static_cast<size_t>(kind));
}

const char* statusName(RecordStatus status) {
    return statusNames.at(static_cast<size_t>(status));
}

std::string RecordKey::owner(const std::string& result) const {
    return formatted("{}/{}{}{}", seriesOf(kind), id, result.empty() ? "" : "/", result);
}

std::unique_ptr<QLockFile> tryToLock(const Database& database, int64_t run) {
    auto lock =
        std::make_unique<QLockFile>(QStringLiteral("%1.run-%2.lock").arg(database.path(), QString::number(run)));
    lock->setStaleLockTime(silenceOfDeadRun);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

void markDeadRuns(Database& database) {
    std::vector<int64_t> running;
    for (auto rows = database.query("SELECT number FROM records WHERE status = 'running'"); rows.executeStep();)
        running.push_back(rows.getColumn(0).getInt64());
    for (const int64_t run : running)
        if (const auto lock = tryToLock(database, run))
            database.query("UPDATE records SET status = 'interrupted' WHERE number = ? AND status = 'running'", run)
                .exec();
}

std::vector<Record> listRecords(Database& database, std::optional<RecordKind> kind) {
    return recordsWhere(database, kind ? kindName(*kind) : "", -1);
}

Record findRecord(Database& database, RecordKey key) {
    const std::vector<Record> found = recordsWhere(database, kindName(key.kind), std::max<int64_t>(key.id, 0));
    if (!found.empty())
        return found.front();
    const std::array absences{Text::tr("There is no run {0} in {1}."), Text::tr("There is no sweep {0} in {1}."),
                              Text::tr("There is no spectral analysis {0} in {1}."),
                              Text::tr("There is no discovery {0} in {1}.")};
    throw InputError(absences.at(static_cast<size_t>(key.kind)).with(key.id, database.path().toStdString()));
}

std::optional<Record> sameSweep(Database& database, const Record& record) {
    for (const Record& other : listRecords(database, RecordKind::Sweep))
        if (record.kind == other.kind && record.data == other.data && record.settings == other.settings)
            return other;
    return std::nullopt;
}

Record addRecord(Database& database, const Record& record) {
    Record added = record;
    added.id =
        database.number("INSERT INTO series VALUES (?, 1) ON CONFLICT DO UPDATE SET last = last + 1 RETURNING last",
                        seriesOf(record.kind));
    database
        .query(R"(
            INSERT INTO records (kind, number, uid, created, name, note, dataset, rows, labels, settings, sweep, task)
            VALUES (?, ?, coalesce(nullif(?, ''), lower(hex(randomblob(16)))),
                    coalesce(nullif(?, ''), strftime('%Y-%m-%dT%H:%M:%SZ', 'now')), ?, ?, ?, ?, ?, ?, ?, ?))",
               kindName(record.kind), added.id, record.uid, record.created, record.name, record.note,
               record.data.dataset, record.data.rows, record.data.labels, record.settings, record.place.sweep,
               record.place.task)
        .exec();
    updateRecord(database, added);
    return findRecord(database, added.key());
}

void updateRecord(Database& database, const Record& record) {
    database
        .query("UPDATE records SET status = ?, error = ?, revision = ?, facts = ?, rows = max(rows, ?) "
               "WHERE kind = ? AND number = ?",
               statusName(record.status), record.error, record.revision, cellOf(record.facts), record.data.rows,
               kindName(record.kind), record.id)
        .exec();
}

void annotateRecord(Database& database, RecordKey key, const std::string& name, const std::string& note) {
    database
        .query("UPDATE records SET name = ?, note = ? WHERE kind = ? AND number = ?", name, note, kindName(key.kind),
               findRecord(database, key).id)
        .exec();
}

void deleteRecord(Database& database, RecordKey key) {
    if (findRecord(database, key).status == RecordStatus::Running)
        throw InputError(Text::tr("Run {0} is running. Stop it first.").with(key.id));
    if (key.kind == RecordKind::Sweep)
        for (const Record& run : listRecords(database, RecordKind::Run))
            if (run.place.sweep == key.id)
                deleteRecord(database, run.key());
    database.removeOwner(key.owner());
    database.query("DELETE FROM records WHERE kind = ? AND number = ?", kindName(key.kind), key.id).exec();
}

void copyResults(Database& source, RecordKey from, Database& target, RecordKey to, const Job& job) {
    for (const std::string& owner : source.ownersBelow(from.owner())) {
        const std::string own = to.owner() + owner.substr(from.owner().size());
        target.saveArchive(own, source.loadArchive(owner), job);
        for (const std::string& table : source.tablesOf(owner))
            target.saveRows(own, table, source.loadRows(owner, table), job);
    }
}

} // namespace mps
