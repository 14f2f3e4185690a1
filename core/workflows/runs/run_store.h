#pragma once

#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"
#include "core/workflows/workspace.h"

namespace mps {

/// The owner of one of a run's results. docs/workspace.md lists them.
inline std::string resultOf(int64_t run, const std::string& name) {
    return RecordKey{RecordKind::Run, run}.owner(name);
}

/// Newest first.
std::vector<RunSummary> storedRuns(const Workspace& workspace);
RunRecord storedRun(const Workspace& workspace, int64_t run);

/// A run with all that is stored for it, but for its frozen model.
struct WholeRun {
    RunRecord record;
    DatasetPointer dataset;
    Archive pipeline;
    Archive model; ///< Empty where it has none.
};

/// A run with its graph built again. The file that it came from is not needed.
struct LoadedRun {
    RunRecord record;
    PreparedPointer data; ///< Through the run's own pipeline.
    Archive model;
    PreparedPointer withoutForks; ///< The data as it was before the search added any.
    bool isShared = false;        ///< It came in a run file that has left out the ids, the names and the texts.

    /// Throws InputError for such a run, which would take every node for a stranger.
    void requireWhole() const;
};

LoadedRun loadedRun(const Workspace& workspace, int64_t run, const Job& job);
/// Throws InputError for a run of another task.
void requireClassification(const RunSummary& run);
/// Throws InputError where the run has none.
void requireModel(const RunSummary& run);

// Call these inside a transaction.

RunSummary loadSummary(Database& database, int64_t run);
/// Throws InputError where a part is missing. `dataset` is the run's own, if that is at hand.
WholeRun loadWholeRun(Database& database, int64_t run, const DatasetPointer& dataset = {});
/// With its data set, plan and pipeline. Completes `run.summary`.
void insertRun(Database& database, RunRecord& run, const Dataset& dataset, const Archive& pipeline, const Job& job);
/// Its status, facts and notes.
void saveState(Database& database, const RunRecord& run);
/// After those that are there, or from epoch 1 on in their place.
void saveEpochs(Database& database, int64_t run, std::span<const EpochRecord> epochs);
/// All that the record has at its end, in place of what it needed on the way.
void saveOutcome(Database& database, const RunRecord& run, const Archive& model);

} // namespace mps
