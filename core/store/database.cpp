#include "core/store/database.h"

#include "core/base/text.h"

#include <QDir>
#include <sqlite3.h>
#include <zlib.h>

namespace mps {
namespace {

constexpr int applicationId = 0x4D505331; // "MPS1"
constexpr int busyTimeoutMs = 60'000;

constexpr const char* tables = R"(
CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    UNIQUE (name, fingerprint));
CREATE TABLE label_sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset INTEGER NOT NULL REFERENCES datasets,
    fingerprint TEXT NOT NULL,
    discovered INTEGER NOT NULL,
    UNIQUE (dataset, fingerprint));
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    dataset INTEGER NOT NULL REFERENCES datasets,
    label_set INTEGER NOT NULL REFERENCES label_sets,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    revision INTEGER NOT NULL DEFAULT 0);
CREATE TABLE sweeps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset INTEGER NOT NULL REFERENCES datasets,
    label_set INTEGER NOT NULL REFERENCES label_sets,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    plan TEXT NOT NULL,
    UNIQUE (label_set, plan));
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    name TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    sweep INTEGER REFERENCES sweeps,
    task INTEGER,
    dataset INTEGER NOT NULL REFERENCES datasets,
    label_set INTEGER NOT NULL REFERENCES label_sets,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    status TEXT NOT NULL,
    error TEXT NOT NULL DEFAULT '',
    settings TEXT NOT NULL,
    device TEXT NOT NULL,
    host TEXT NOT NULL,
    process INTEGER NOT NULL,
    kept_epoch INTEGER,
    validation_micro_f1 REAL,
    validation_macro_f1 REAL,
    test_micro_f1 REAL,
    test_macro_f1 REAL,
    baseline_seconds REAL NOT NULL DEFAULT 0);
CREATE TABLE epochs (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    epoch INTEGER NOT NULL,
    gamma REAL NOT NULL,
    epsilon REAL NOT NULL,
    gamma_set_to REAL,
    epsilon_set_to REAL,
    explored INTEGER NOT NULL,
    final_fit INTEGER NOT NULL,
    training_loss REAL NOT NULL,
    validation_micro_f1 REAL NOT NULL,
    validation_macro_f1 REAL NOT NULL,
    seconds REAL NOT NULL,
    sampled BLOB NOT NULL,
    accuracy_alone BLOB NOT NULL,
    importance BLOB NOT NULL,
    PRIMARY KEY (run, epoch));
CREATE TABLE rankings (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    rank INTEGER NOT NULL,
    candidate INTEGER NOT NULL,
    importance REAL NOT NULL,
    selected INTEGER NOT NULL,
    tied_rank INTEGER NOT NULL,
    accuracy_alone REAL,
    accuracy_low REAL,
    accuracy_high REAL,
    f1_lost_without REAL,
    loss_added_without REAL,
    PRIMARY KEY (run, rank));
CREATE TABLE reference_scores (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    model INTEGER NOT NULL,
    validation_micro_f1 REAL NOT NULL,
    validation_macro_f1 REAL NOT NULL,
    test_micro_f1 REAL NOT NULL,
    test_macro_f1 REAL NOT NULL,
    share REAL NOT NULL,
    PRIMARY KEY (run, model));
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
    if (const int version = sql_.execAndGet("PRAGMA user_version").getInt(); version > formatVersion)
        throw InputError(
            Text::tr(
                "{0} was saved by a newer Metapath Studio (format {1}; this one reads up to {2}). Update to open it.")
                .with(path.toStdString(), version, formatVersion));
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
        if (isBlank()) // Another process may have been quicker.
            sql_.exec(formatted("{} PRAGMA application_id = {}; PRAGMA user_version = {}", tables, applicationId,
                                formatVersion));
        creation.commit();
    } catch (const SQLite::Exception& error) {
        throw SQLite::Exception(causeOf(error));
    }
}

bool Database::isBlank() {
    return sql_.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
}

void Database::saveArchive(const std::string& owner, const Archive& archive, const Job& job) {
    removeArchive(owner);
    for (const auto& [name, array] : archive.arrays) {
        SQLite::Statement insert = query("INSERT INTO arrays (owner, name, type, size, shape) VALUES (?, ?, ?, ?, ?)",
                                         owner, name, static_cast<int>(array.type), std::ssize(array.bytes));
        bindVector(insert, 5, array.shape);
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

void Database::removeArchive(const std::string& owner) {
    query("DELETE FROM arrays WHERE owner = ?", owner).exec();
}

Archive Database::loadArchive(const std::string& owner) {
    Archive archive;
    for (auto arrays = query("SELECT id, name, type, shape, size FROM arrays WHERE owner = ?", owner);
         arrays.executeStep();) {
        Array& array = archive.arrays[arrays.getColumn("name").getString()];
        array.type = static_cast<ElementType>(arrays.getColumn("type").getInt());
        array.shape = vectorOf<int64_t>(arrays.getColumn("shape"));
        auto chunks = query("SELECT bytes, checksum FROM chunks WHERE array = ? ORDER BY position",
                            arrays.getColumn("id").getInt64());
        bool isSound = true;
        while (chunks.executeStep()) {
            const std::string piece = chunks.getColumn(0).getString();
            isSound = isSound && checksumOf(piece) == chunks.getColumn(1).getInt64();
            array.bytes += piece;
        }
        if (!isSound || std::ssize(array.bytes) != arrays.getColumn("size").getInt64())
            throw InputError(
                Text::tr("{0} is damaged: its entry {1} is not as it was written. Use a backup or another copy.")
                    .with(path_.toStdString(), owner));
    }
    return archive;
}

} // namespace mps
