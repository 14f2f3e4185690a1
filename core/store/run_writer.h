#pragma once

#include "core/store/run_store.h"

namespace mps {

struct Dataset;

/// Writes one run as it goes. While it lives, it holds a lock file that tells other processes that the run is alive.
class RunWriter {
public:
    /// Stores the data set and a new run together, and completes `run.summary`.
    RunWriter(Database& database, RunRecord& run, const Dataset& dataset, const Archive& pipeline,
              const PlannedMoves& moves, const Job& job);
    /// Takes up an interrupted run. The epochs after its checkpoint are dropped, and their moves become planned ones.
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

/// Stores a run that has ended elsewhere, whole or not at all, and returns its number here.
int64_t storeEndedRun(Database& database, const RunRecord& run, const Dataset& dataset, const Archive& pipeline,
                      const Archive& model, const Job& job);

} // namespace mps
