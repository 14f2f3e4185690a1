#pragma once

#include "core/workflows/runs/run_record.h"
#include "core/workflows/sweeps/sweep.h"

namespace mps {

/// Runs that differ in their seeds alone.
struct RunGroup {
    QString name; ///< What sets it apart from the other groups. Empty for the only one.
    std::vector<RunRecord> runs;
};

/// Of two runs with one seed, the first counts. Throws InputError for runs without a model, or on different data.
std::vector<RunGroup> groupedBySettings(const std::vector<RunRecord>& runs);
/// One for each combination that has a finished run.
std::vector<RunGroup> groupsOfSweep(const Workspace& workspace, const Sweep& sweep);

/// Two tables in LaTeX, for the package booktabs: the test scores beside the baselines, and the leading paths of the
/// group that validates best. Several seeds give the mean ± the standard deviation, and one its 95% interval.
QByteArray paperTables(const std::vector<RunGroup>& groups);

/// Those as .tex, and sweepTable() in any other format.
void exportSweepTable(const Workspace& workspace, const Sweep& sweep, const QString& path);

} // namespace mps
