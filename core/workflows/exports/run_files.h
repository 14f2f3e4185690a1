#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/runs/fingerprint.h"
#include "core/workflows/workspace.h"

namespace mps {

constexpr const char* runFileExtension = "mpsrun";

/// Writes a workspace that holds this one record, or a sweep and its runs. With real names it holds the data whole.
/// Otherwise it holds only what SharedCorpus or redactedGraph() leave of it, and only a run can be written so.
void exportRecord(const Workspace& workspace, RecordKey key, UserNames names, const QString& path, const Job& job);

/// Whether it came from a file that has only what SharedCorpus leaves of the messages.
bool holdsWordsOnly(const RunSummary& run);
/// Of the data that the run was trained on. Absent for one that an earlier version shared without that data.
std::optional<Fingerprint> fingerprintOfRun(const Workspace& workspace, int64_t run, const Job& job);

struct Merged {
    std::vector<int64_t> runs;     ///< By their numbers here.
    std::vector<RecordKey> others; ///< Sweeps, analyses and discoveries.
    int present = 0;               ///< Here already.
    int unfinished = 0;            ///< Running or interrupted there, and so left out.
};

/// Copies the records of a run file or another workspace that have ended, with their data.
Merged mergeInto(const Workspace& workspace, const QString& source, const Job& job);

} // namespace mps
