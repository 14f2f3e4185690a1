#pragma once

#include "core/base/job.h"
#include "core/store/run_record.h"

#include <memory>

class QLockFile;

namespace mps {

class Database;
struct Dataset;

/// Newest first. A run whose process has died is marked as interrupted on the way.
std::vector<RunSummary> listRuns(Database& database);

/// Throws InputError where there is no such run.
RunRecord loadRun(Database& database, int64_t run);

enum class RunPart : uint8_t { Pipeline, Model, Checkpoint };
Archive loadRunPart(Database& database, int64_t run, RunPart part);

/// Writes one run as it goes. While it lives, it holds a lock file that tells other processes that the run is alive.
class RunWriter {
public:
    /// Stores the data set and a new run together, and completes `run.summary`.
    RunWriter(Database& database, RunRecord& run, const Dataset& dataset, const Archive& pipeline, const Job& job);
    /// Takes up an interrupted run, dropping the epochs after its checkpoint.
    RunWriter(Database& database, RunRecord& run);
    ~RunWriter();
    RunWriter(const RunWriter&) = delete;
    RunWriter& operator=(const RunWriter&) = delete;

    void addEpoch(const EpochRecord& record);
    void saveCheckpoint(int epoch, Archive checkpoint, const Job& job);
    /// Stores the status, error, scores and ranking that the record now has, and drops the checkpoint.
    void finish(const Archive& model);

private:
    void claim();

    Database& database_;
    RunRecord& run_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace mps
