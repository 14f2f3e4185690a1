#pragma once

#include "core/figures/line_figure.h"
#include "core/formats/text_table.h"
#include "core/store/run_record.h"

namespace mps {

/// "Run 3", or the name that the user gave it.
QString shortName(const RunSummary& run);

/// A row for the data and for each setting that differs, and then the scores, with a column for each run.
TextTable differencesOf(const std::vector<RunRecord>& runs);
FigurePointer curvesFigure(const std::vector<RunRecord>& runs);

struct RanksOfPath {
    QString path;
    std::vector<double> ranks; ///< In each run; NaN where it is no candidate.
    double mean = 0;
};

/// Best mean first.
std::vector<RanksOfPath> ranksAcross(const std::vector<RunRecord>& runs);
/// A bump chart, with a step for each run.
FigurePointer ranksFigure(const std::vector<RunRecord>& runs, const QString& stepTitle, const QStringList& stepNames);

} // namespace mps
