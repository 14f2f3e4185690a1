#pragma once

#include "core/workflows/sweeps/sweep.h"
#include "core/workflows/workspace.h"

namespace mps {

/// The exit status of a program that has saved its run and wants to be started again.
constexpr int suspendedStatus = 75;

/// Writes a new folder with the sweep's data and a Slurm job array, and returns the script's path. `program` is the
/// command line, as the cluster's nodes see it.
QString writeSlurmJob(const Workspace& workspace, int64_t id, const QString& folder, const QString& program,
                      const Job& job);

} // namespace mps
