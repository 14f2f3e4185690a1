#pragma once

#include "core/base/archive.h"
#include "core/base/job.h"
#include "core/data/keyed_rows.h"

#include <QString>
#include <SQLiteCpp/SQLiteCpp.h>

namespace mps {

/// An open workspace file. Each thread opens its own. docs/workspace.md describes the format.
///
/// All that is large belongs to an owner, which is a path such as run/3/model. An owner has named arrays, which are
/// read whole, and tables of keyed rows, which are read in part.
class Database {
public:
    static constexpr int formatVersion = 2;
    /// SQLite refuses a blob past 1 GB.
    static constexpr size_t defaultChunkBytes = 16U << 20U;

    /// Creates the file if there is none. Throws InputError, and changes nothing, where the file is no workspace or
    /// comes from a newer version. An older one needs upgradeWorkspace().
    explicit Database(const QString& path, size_t chunkBytes = defaultChunkBytes);
    /// Creates and changes nothing.
    static bool isWorkspace(const QString& path);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] int version() { return sql_.execAndGet("PRAGMA user_version").getInt(); }
    /// SQLite calls a quota or a limit on file size a "disk I/O error", so the system's own words are added.
    [[nodiscard]] std::string causeOf(const SQLite::Exception& error) const;
    SQLite::Database& sql() { return sql_; }
    /// Those that the arrays and the cache are not in.
    void createRecordTables();

    template <typename... Values>
    SQLite::Statement query(const char* text, const Values&... values) {
        SQLite::Statement statement(sql_, text);
        [[maybe_unused]] int position = 0; // NOLINT(misc-const-correctness): it misses the fold.
        (statement.bind(++position, values), ...);
        return statement;
    }
    /// The first value of the first row, or 0.
    template <typename... Values>
    int64_t number(const char* text, const Values&... values) {
        SQLite::Statement statement = query(text, values...);
        return statement.executeStep() ? statement.getColumn(0).getInt64() : 0;
    }

    /// Takes the write lock at once, so that it waits for other writers instead of failing half way.
    SQLite::Transaction beginWrite() { return SQLite::Transaction(sql_, SQLite::TransactionBehavior::IMMEDIATE); }

    // Call those that write inside a transaction.
    /// Replaces the arrays that `owner` had.
    void saveArchive(const std::string& owner, const Archive& archive, const Job& job = {});
    /// Empty where `owner` has none.
    Archive loadArchive(const std::string& owner);
    /// The owners of arrays below this one, in order.
    std::vector<std::string> ownersBelow(const std::string& owner);

    void saveRows(const std::string& owner, const std::string& table, const KeyedRows& rows, const Job& job = {});
    std::vector<std::string> tablesOf(const std::string& owner);
    /// Those with these keys, or without keys all. Throws InputError where there is no such table.
    KeyedRows loadRows(const std::string& owner, const std::string& table, std::optional<std::vector<Key>> keys = {});

    /// All that it and those below it have.
    void removeOwner(const std::string& owner);

private:
    [[nodiscard]] bool isBlank();
    void createTables();
    [[noreturn]] void failAsDamaged(const std::string& owner) const;

    QString path_;
    size_t chunkBytes_;
    SQLite::Database sql_;
};

} // namespace mps
