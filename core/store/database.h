#pragma once

#include "core/base/archive.h"
#include "core/base/job.h"

#include <QString>
#include <SQLiteCpp/SQLiteCpp.h>

namespace mps {

/// An open workspace file. Each thread opens its own. docs/workspace.md describes the format.
class Database {
public:
    static constexpr int formatVersion = 1;
    /// SQLite refuses a blob past 1 GB.
    static constexpr size_t defaultChunkBytes = 16U << 20U;

    /// Creates the file if there is none. Throws InputError, and changes nothing, where the file is no workspace or
    /// comes from a newer version.
    explicit Database(const QString& path, size_t chunkBytes = defaultChunkBytes);

    /// Creates and changes nothing.
    static bool isWorkspace(const QString& path);

    [[nodiscard]] const QString& path() const { return path_; }
    /// SQLite calls a quota or a limit on file size a "disk I/O error", so the system's own words are added.
    [[nodiscard]] std::string causeOf(const SQLite::Exception& error) const;
    SQLite::Database& sql() { return sql_; }

    template <typename... Values>
    SQLite::Statement query(const char* text, const Values&... values) {
        SQLite::Statement statement(sql_, text);
        [[maybe_unused]] int position = 0; // NOLINT(misc-const-correctness): it misses the fold.
        (statement.bind(++position, values), ...);
        return statement;
    }
    /// Takes the write lock at once, so that it waits for other writers instead of failing half way.
    SQLite::Transaction beginWrite() { return SQLite::Transaction(sql_, SQLite::TransactionBehavior::IMMEDIATE); }

    /// Replaces what `owner` had. Call inside a transaction.
    void saveArchive(const std::string& owner, const Archive& archive, const Job& job = {});
    void removeArchive(const std::string& owner);
    /// Empty where `owner` has none.
    Archive loadArchive(const std::string& owner);

private:
    [[nodiscard]] bool isBlank();
    void createTables();

    QString path_;
    size_t chunkBytes_;
    SQLite::Database sql_;
};

template <typename T>
void bindVector(SQLite::Statement& statement, int position, const std::vector<T>& values) {
    // A null pointer would bind NULL.
    statement.bind(position, values.empty() ? static_cast<const void*>("") : values.data(),
                   static_cast<int>(values.size() * sizeof(T)));
}

template <typename T>
std::vector<T> vectorOf(const SQLite::Column& column) {
    const auto* values = static_cast<const char*>(column.getBlob());
    std::vector<T> result(column.getBytes() / sizeof(T));
    std::copy_n(values, result.size() * sizeof(T), reinterpret_cast<char*>(result.data()));
    return result;
}

} // namespace mps
