#pragma once

#include "core/workflows/runs/run_store.h"

#include <mutex>
#include <thread>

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

    /// The record reaches the file within a second, with the others of that second, so that training does not wait for
    /// the disk. One with a move of the user's is written at once. Throws where an earlier write has failed.
    void addEpoch(const EpochRecord& record);
    void saveCheckpoint(int epoch, Archive checkpoint, const Job& job);
    /// Stores the status, error, scores and ranking that the record now has, and drops the checkpoint.
    void finish(const Archive& model);

private:
    void claim();
    /// Commits the waiting epochs, and what `more` writes, together.
    void write(const std::function<void()>& more = {});
    void keepWriting(const std::stop_token& stop);

    Database& database_;
    RunRecord& run_;
    int64_t id_ = 0;
    std::unique_ptr<QLockFile> lock_;

    std::mutex writing_;
    std::mutex mutex_; ///< For the next two.
    std::vector<EpochRecord> waiting_;
    std::exception_ptr failure_;
    std::jthread clerk_;
};

} // namespace mps
