#pragma once

#include "core/store/run_record.h"
#include "core/workflows/prepare.h"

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
/// The data of a run, through the run's own pipeline. The file that it came from is not needed.
PreparedPointer storedData(const QString& workspace, const RunSummary& run, const Job& job);

} // namespace mps
