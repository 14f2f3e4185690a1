#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/results/run_model.h"

namespace mps {

constexpr const char* runFileExtension = "mpsrun";

/// Writes a workspace that holds this one run. With real names it holds the data whole, and otherwise only what
/// SharedCorpus or redactedGraph() leave of it.
void exportRunFile(const QString& workspace, int64_t run, UserNames names, const QString& path, const Job& job);

struct Merged {
    std::vector<int64_t> runs; ///< By their numbers here.
    int present = 0;           ///< Here already.
    int unfinished = 0;        ///< Running or interrupted there, and so left out.
};

/// Copies the ended runs of a run file or another workspace, and their sweeps.
Merged mergeInto(const QString& workspace, const QString& source, const Job& job);

} // namespace mps
