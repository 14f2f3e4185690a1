#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/results/run_model.h"

namespace mps {

constexpr const char* runFileExtension = "mpsrun";

/// A run as it may be handed on.
struct SharedRun : SharedData {
    RunRecord run;
    Archive model;
};

SharedRun sharedRun(const QString& workspace, int64_t run, UserNames names, const Job& job);

/// Writes a workspace that holds this one run, with its messages, as the model needs them to score new ones.
void exportRunFile(const QString& workspace, int64_t run, UserNames names, const QString& path, const Job& job);

struct Merged {
    std::vector<int64_t> runs; ///< By their numbers here.
    int present = 0;           ///< Here already.
    int unfinished = 0;        ///< Running or interrupted there, and so left out.
};

/// Copies the ended runs of a run file or another workspace, and their sweeps.
Merged mergeInto(const QString& workspace, const QString& source, const Job& job);

} // namespace mps
