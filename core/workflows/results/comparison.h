#pragma once

#include "core/io/text_table.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

/// "Run 3", or the name that the user gave it.
QString shortName(const RunSummary& run);

/// A row for the data and for each setting that differs, and then the scores, with a column for each run.
TextTable differencesOf(const std::vector<RunRecord>& runs);

struct RanksOfPath {
    QString path;
    std::vector<double> ranks; ///< In each run; NaN where it is no candidate.
    double mean = 0;
};

/// Best mean first.
std::vector<RanksOfPath> ranksAcross(const std::vector<RunRecord>& runs);

} // namespace mps
