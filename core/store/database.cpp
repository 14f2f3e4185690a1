#include "core/store/database.h"

#include "core/base/text.h"

#include <QDir>
#include <SQLiteCpp/Savepoint.h>
#include <sqlite3.h>
#include <zlib.h>

namespace mps {
namespace {

constexpr int applicationId = 0x4D505331; // "MPS1"
constexpr int busyTimeoutMs = 60'000;

/// Four blocks fill a page.
constexpr size_t blockBytes = 3900;

constexpr const char* recordTables = R"(
CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    rows INTEGER NOT NULL DEFAULT 0,
    columns TEXT NOT NULL DEFAULT '[]',
    kept INTEGER NOT NULL DEFAULT 0);
CREATE TABLE batches (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    first_row INTEGER NOT NULL,
    digest TEXT NOT NULL,
    appended_from TEXT,
    PRIMARY KEY (dataset, first_row));
CREATE TABLE label_columns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    name TEXT NOT NULL,
    discovered INTEGER NOT NULL,
    rows INTEGER NOT NULL DEFAULT 0,
    classes INTEGER NOT NULL DEFAULT 0);
CREATE TABLE series (
    name TEXT PRIMARY KEY,
    last INTEGER NOT NULL);
CREATE TABLE records (
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    uid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    created TEXT NOT NULL,
    dataset INTEGER NOT NULL REFERENCES datasets,
    rows INTEGER NOT NULL,
    labels INTEGER NOT NULL REFERENCES label_columns,
    settings TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'finished',
    error TEXT NOT NULL DEFAULT '',
    sweep INTEGER NOT NULL DEFAULT 0,
    task INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    facts TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (kind, number));
CREATE TABLE keyed_tables (
    id INTEGER PRIMARY KEY,
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (owner, name));
CREATE TABLE blocks (
    keyed_table INTEGER NOT NULL REFERENCES keyed_tables ON DELETE CASCADE,
    last_key INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (keyed_table, last_key));
)";

constexpr const char* tables = R"(
CREATE TABLE reusable (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    bytes INTEGER NOT NULL);
CREATE TABLE arrays (
    id INTEGER PRIMARY KEY,
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    type INTEGER NOT NULL,
    shape BLOB NOT NULL,
    size INTEGER NOT NULL,
    UNIQUE (owner, name));
CREATE TABLE chunks (
    array INTEGER NOT NULL REFERENCES arrays ON DELETE CASCADE,
    position INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (array, position));
)";

int64_t checksumOf(std::string_view bytes) {
    return static_cast<int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// What stands before each row of a block.
struct [[gnu::packed]] RowHead {
    Key key = 0;
    uint32_t size = 0;
};

std::string_view bytesOf(const SQLite::Column& column) {
    const auto* bytes = static_cast<const char*>(column.getBlob());
    return {bytes, static_cast<size_t>(column.getBytes())};
}

/// Resolves links, so that every process finds a run's lock file in one place.
QString preparedPath(const QString& path) {
    const QFileInfo file(path);
    file.dir().mkpath(".");
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

} // namespace

Database::Database(const QString& path, size_t chunkBytes)
    : path_(preparedPath(path)), chunkBytes_(chunkBytes),
      sql_(path_.toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busyTimeoutMs) {
    if (isBlank())
        createTables();
    if (sql_.execAndGet("PRAGMA application_id").getInt() != applicationId)
        throw InputError(Text::tr("{0} is a database, but not a Metapath Studio workspace. Choose another file.")
                             .with(path.toStdString()));
    if (version() > formatVersion)
        throw InputError(
            Text::tr(
                "{0} was saved by a newer Metapath Studio (format {1}; this one reads up to {2}). Update to open it.")
                .with(path.toStdString(), version(), formatVersion));
    sql_.exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = FAST");
}

std::string Database::causeOf(const SQLite::Exception& error) const {
    const int code = error.getErrorCode() == SQLITE_IOERR ? sqlite3_system_errno(sql_.getHandle()) : 0;
    return code == 0 ? error.what() : formatted("{} ({})", error.what(), std::generic_category().message(code));
}

bool Database::isWorkspace(const QString& path) {
    try {
        // Through SQLite, because closing the file by other means would drop this process's locks on it.
        SQLite::Database file(path.toStdString(), SQLite::OPEN_READONLY, busyTimeoutMs);
        return file.execAndGet("PRAGMA application_id").getInt() == applicationId;
    } catch (const SQLite::Exception&) {
        return false;
    }
}

void Database::createTables() {
    try {
        sql_.exec("PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL");
        SQLite::Transaction creation = beginWrite();
        if (isBlank()) { // Another process may have been quicker.
            sql_.exec(formatted("{} PRAGMA application_id = {}", tables, applicationId));
            createRecordTables();
        }
        creation.commit();
    } catch (const SQLite::Exception& error) {
        throw SQLite::Exception(causeOf(error));
    }
}

void Database::createRecordTables() {
    sql_.exec(formatted("{} PRAGMA user_version = {}", recordTables, formatVersion));
}

void Database::failAsDamaged(const std::string& owner) const {
    throw InputError(Text::tr("{0} is damaged: its entry {1} is not as it was written. Use a backup or another copy.")
                         .with(path_.toStdString(), owner));
}

bool Database::isBlank() {
    return sql_.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
}

void Database::saveArchive(const std::string& owner, const Archive& archive, const Job& job) {
    query("DELETE FROM arrays WHERE owner = ?", owner).exec();
    for (const auto& [name, array] : archive.arrays) {
        SQLite::Statement insert = query("INSERT INTO arrays (owner, name, type, size, shape) VALUES (?, ?, ?, ?, ?)",
                                         owner, name, static_cast<int>(array.type), std::ssize(array.bytes));
        // A null pointer would bind NULL.
        insert.bind(5, array.shape.empty() ? static_cast<const void*>("") : array.shape.data(),
                    static_cast<int>(array.shape.size() * sizeof(int64_t)));
        insert.exec();
        const int64_t id = sql_.getLastInsertRowid();
        for (size_t position = 0; position < array.bytes.size(); position += chunkBytes_) {
            job.throwIfStopped();
            const std::string_view piece = std::string_view(array.bytes).substr(position, chunkBytes_);
            SQLite::Statement chunk =
                query("INSERT INTO chunks VALUES (?, ?, ?, ?)", id, static_cast<int64_t>(position), checksumOf(piece));
            chunk.bindNoCopy(4, static_cast<const void*>(piece.data()), static_cast<int>(piece.size()));
            chunk.exec();
        }
    }
}

void Database::removeOwner(const std::string& owner) {
    for (const char* table : {"arrays", "keyed_tables"})
        query(formatted("DELETE FROM {} WHERE owner = ?1 OR owner BETWEEN ?1 || '/' AND ?1 || '/~'", table).c_str(),
              owner)
            .exec();
}

std::vector<std::string> Database::ownersBelow(const std::string& owner) {
    std::vector<std::string> owners;
    for (auto rows = query(
             "SELECT DISTINCT owner FROM arrays WHERE owner BETWEEN ?1 || '/' AND ?1 || '/~' ORDER BY owner", owner);
         rows.executeStep();)
        owners.push_back(rows.getColumn(0).getString());
    return owners;
}

void Database::saveRows(const std::string& owner, const std::string& table, const KeyedRows& rows, const Job& job) {
    query("DELETE FROM keyed_tables WHERE owner = ? AND name = ?", owner, table).exec();
    SQLite::Statement insert =
        query("INSERT INTO blocks VALUES (?, ?, ?, ?)",
              number("INSERT INTO keyed_tables (owner, name) VALUES (?, ?) RETURNING id", owner, table));
    std::string block;
    for (size_t place = 0; place < rows.size(); ++place) {
        const auto [key, row] = rows[place];
        const RowHead head{key, static_cast<uint32_t>(row.size())};
        block.append(reinterpret_cast<const char*>(&head), sizeof head).append(row);
        if (place + 1 < rows.size() && block.size() + sizeof head + rows[place + 1].second.size() <= blockBytes)
            continue;
        job.throwIfStopped();
        insert.bind(2, key);
        insert.bind(3, keyOf(block));
        insert.bindNoCopy(4, static_cast<const void*>(block.data()), static_cast<int>(block.size()));
        insert.exec();
        insert.reset();
        block.clear();
    }
}

std::vector<std::string> Database::tablesOf(const std::string& owner) {
    std::vector<std::string> names;
    for (auto rows = query("SELECT name FROM keyed_tables WHERE owner = ?", owner); rows.executeStep();)
        names.push_back(rows.getColumn(0).getString());
    return names;
}

KeyedRows Database::loadRows(const std::string& owner, const std::string& table, std::optional<std::vector<Key>> keys) {
    const SQLite::Savepoint snapshot(sql_, "rows");
    const int64_t id = number("SELECT id FROM keyed_tables WHERE owner = ? AND name = ?", owner, table);
    if (id == 0)
        failAsDamaged(owner);
    std::vector<Key> wanted = keys ? std::move(*keys) : std::vector{std::numeric_limits<Key>::min()};
    std::ranges::sort(wanted);
    KeyedRows rows;
    auto blocks = query(
        "SELECT bytes, checksum, last_key FROM blocks WHERE keyed_table = ? AND last_key >= ? ORDER BY last_key", id);
    for (auto next = wanted.begin(); next != wanted.end();) {
        if (keys || !blocks.hasRow()) {
            blocks.reset();
            blocks.bind(2, *next);
        }
        if (!blocks.executeStep())
            break;
        std::string_view block = bytesOf(blocks.getColumn(0));
        if (keyOf(block) != blocks.getColumn(1).getInt64())
            failAsDamaged(owner);
        const auto end = keys ? std::upper_bound(next, wanted.end(), blocks.getColumn(2).getInt64()) : next;
        for (RowHead head; block.size() >= sizeof head;
             block.remove_prefix(std::min<size_t>(head.size, block.size()))) {
            std::memcpy(&head, block.data(), sizeof head);
            block.remove_prefix(sizeof head);
            if (const Key key = head.key; !keys || std::binary_search(next, end, key))
                rows.add(key, block.substr(0, head.size));
        }
        next = end;
    }
    rows.sort();
    return rows;
}

Archive Database::loadArchive(const std::string& owner) {
    Archive archive;
    for (auto arrays = query("SELECT id, name, type, shape, size FROM arrays WHERE owner = ?", owner);
         arrays.executeStep();) {
        Array& array = archive.arrays[arrays.getColumn("name").getString()];
        array.type = static_cast<ElementType>(arrays.getColumn("type").getInt());
        const std::string_view shape = bytesOf(arrays.getColumn("shape"));
        array.shape.resize(shape.size() / sizeof(int64_t));
        std::copy_n(shape.begin(), array.shape.size() * sizeof(int64_t), reinterpret_cast<char*>(array.shape.data()));
        auto chunks = query("SELECT bytes, checksum FROM chunks WHERE array = ? ORDER BY position",
                            arrays.getColumn("id").getInt64());
        bool isSound = true;
        while (chunks.executeStep()) {
            const std::string_view piece = bytesOf(chunks.getColumn(0));
            isSound = isSound && checksumOf(piece) == chunks.getColumn(1).getInt64();
            array.bytes += piece;
        }
        if (!isSound || std::ssize(array.bytes) != arrays.getColumn("size").getInt64())
            failAsDamaged(owner);
    }
    return archive;
}

} // namespace mps
