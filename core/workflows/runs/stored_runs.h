#pragma once

#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

/// METAPATH_WORKSPACE, else a file in the user's data folder.
QString defaultWorkspacePath();

// None of these creates a workspace.

/// Newest first.
std::vector<RunSummary> storedRuns(const QString& workspace);
RunRecord storedRun(const QString& workspace, int64_t run);
void renameRun(const QString& workspace, int64_t run, const std::string& name, const std::string& note);
/// With the data that no other run uses.
void removeRuns(const QString& workspace, const std::vector<int64_t>& runs);
/// A run, read from one moment of the workspace. The file that it came from is not needed.
struct LoadedRun {
    RunRecord record;
    PreparedPointer data; ///< Through the run's own pipeline.
    Archive model;

    /// Throws InputError where the run has none.
    void requireModel() const;
};

LoadedRun loadedRun(const QString& workspace, int64_t run, const Job& job);

} // namespace mps
