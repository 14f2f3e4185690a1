#pragma once

#include "core/store/database.h"
#include "core/store/record_store.h"

namespace mps {

/// METAPATH_WORKSPACE, else a file in the user's data folder.
QString defaultWorkspacePath();

/// The data sets and records of one file. It holds no connection, so threads may share it. A file of an older format
/// is brought up to date when it is first used, and only what adds something creates a file.
class Workspace {
public:
    Workspace(QString path) : path_(std::move(path)), file_(path_) {}
    /// For a file that is someone else's, such as a run file. One of an older format is read through a copy.
    static Workspace borrowed(const QString& path);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] bool exists() const;
    /// Fails as storing would, so that no long work is done in vain.
    void requireUsable() const { std::ignore = records(RecordKind::Sweep); }

    /// Newest first.
    [[nodiscard]] std::vector<DatasetSummary> datasets() const;
    [[nodiscard]] DatasetSummary dataset(int64_t id) const;
    /// With `rowsAtLeast`, only the first batches of messages are read.
    [[nodiscard]] DatasetPointer load(DataVersion version, int64_t rowsAtLeast = INT64_MAX) const;
    /// It stays until it is removed by name.
    DataVersion keep(const Dataset& dataset, const Job& job) const; // NOLINT(modernize-use-nodiscard)
    /// Returns the rows that were there already. The data set is kept from then on, and its labels keep coming from the
    /// same column.
    [[nodiscard]] std::vector<int> append(int64_t dataset, const Dataset& more, const Job& job) const;
    /// Refuses one that a record uses.
    void removeDataset(int64_t id) const;

    /// Newest first.
    [[nodiscard]] std::vector<Record> records(std::optional<RecordKind> kind = {}) const;
    [[nodiscard]] Record record(RecordKey key) const;
    /// Stores a record that has one result, with its data set, whole or not at all.
    [[nodiscard]] Record add(Record record, const Dataset& dataset, const Archive& result, const Job& job) const;
    /// With its one result and its data, from one moment of the file.
    [[nodiscard]] std::tuple<Record, Archive, DatasetPointer> open(RecordKey key, bool withData = true) const;
    /// Replaces that result. Throws InputError where another process has changed it since `known`.
    [[nodiscard]] Record revise(const Record& known, const Archive& result) const;
    void annotate(RecordKey key, const std::string& name, const std::string& note) const;
    /// All or none, with the data that is neither kept nor used any more.
    void remove(const std::vector<RecordKey>& keys) const;

    /// Calls `work(database)`, and words SQLite's faults for the user.
    template <typename Work>
    auto use(const Work& work) const { // NOLINT(modernize-use-nodiscard): the work may return nothing.
        std::optional<Database> database;
        try {
            return work(connect(database));
        } catch (const SQLite::Exception& error) {
            fail(database ? database->causeOf(error) : error.what());
        }
    }

    /// The same from one moment of a file that exists, whatever other processes do to it.
    template <typename Work>
    auto read(const Work& work) const { // NOLINT(modernize-use-nodiscard)
        requireExisting();
        return use([&](Database& database) {
            markDeadRuns(database);
            const SQLite::Transaction snapshot(database.sql());
            return work(database);
        });
    }

    /// The same as one change, which is made whole or not at all.
    void write(const std::function<void(Database&)>& work) const;

private:
    Database& connect(std::optional<Database>& database) const;
    void requireExisting() const;
    [[noreturn]] void fail(const std::string& cause) const;

    QString path_;
    QString file_;
    std::shared_ptr<void> copyFolder_;
};

} // namespace mps
