#pragma once

#include "core/base/archive.h"
#include "core/store/record.h"

#include <chrono>

class QLockFile;

namespace mps {

/// Another host cannot see whether a run's process lives. So the process keeps touching its lock file, and counts as
/// dead after this long without.
constexpr std::chrono::seconds silenceOfDeadRun{90};
/// Null while a live process holds it.
std::unique_ptr<QLockFile> tryToLock(const Database& database, int64_t run);
/// Marks the runs whose processes have died as interrupted. Call outside a transaction.
void markDeadRuns(Database& database);

/// Newest first.
std::vector<Record> listRecords(Database& database, std::optional<RecordKind> kind = {});
/// Throws InputError where there is none.
Record findRecord(Database& database, RecordKey key);

/// For a sweep, the one that has the same plan on the same data.
std::optional<Record> sameSweep(Database& database, const Record& record);

// Call these inside a transaction.

/// Returns it with its number, and with a uid and a time where it had none.
Record addRecord(Database& database, const Record& record);
/// Its status, error, revision and facts, and its rows where they have grown. Its name and note are the user's, who may
/// have changed them meanwhile.
void updateRecord(Database& database, const Record& record);
void annotateRecord(Database& database, RecordKey key, const std::string& name, const std::string& note);
/// With a sweep go its runs. Refuses a live run.
void deleteRecord(Database& database, RecordKey key);
/// Copies a record's results, whatever they are.
void copyResults(Database& source, RecordKey from, Database& target, RecordKey to, const Job& job);

} // namespace mps
