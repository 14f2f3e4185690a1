#pragma once

#include "core/base/job.h"
#include "core/workflows/runs/run_record.h"

#include <chrono>
#include <memory>

class QLockFile;

namespace mps {

class Database;
struct Dataset;

/// Newest first. A run whose process has died is marked as interrupted on the way.
std::vector<RunSummary> listRuns(Database& database);

/// Throws InputError where there is no such run.
RunRecord loadRun(Database& database, int64_t run);

RunSummary loadSummary(Database& database, int64_t run);

/// A run with all that is stored for it.
struct WholeRun {
    RunRecord record;
    std::shared_ptr<const Dataset> dataset;
    Archive pipeline;
    Archive model; ///< Empty where it has none.
};

/// From one moment of the file, whatever other processes do to it. Throws InputError where a part is missing.
/// The data set of `earlier`, a run of the same file, is shared if it is the same.
WholeRun loadWholeRun(Database& database, int64_t run, const WholeRun& earlier = {});

enum class RunPart : uint8_t { Pipeline, Model, Checkpoint, Plan, Notes, Moves, Intervals };
std::string ownerOf(int64_t run, RunPart part);
Archive loadRunPart(Database& database, int64_t run, RunPart part);

/// Another host cannot see whether a run's process lives. So the process keeps touching its lock file, and counts as
/// dead after this long without.
constexpr std::chrono::seconds silenceOfDeadRun{90};

/// Null while a live process holds it.
std::unique_ptr<QLockFile> tryToLock(const Database& database, int64_t run);

void annotateRun(Database& database, int64_t run, const std::string& name, const std::string& note);
/// All or none, with a sweep if one is given, and with the data that nothing uses any more. Refuses a live run.
void deleteRuns(Database& database, const std::vector<int64_t>& runs, int64_t sweep = 0);

} // namespace mps
