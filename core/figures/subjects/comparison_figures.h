#pragma once

#include "core/figures/figure.h"
#include "core/workflows/results/comparison.h"

namespace mps {

FigurePointer curvesFigure(const std::vector<RunRecord>& runs);

/// A bump chart, with a step for each run.
FigurePointer ranksFigure(const std::vector<RunRecord>& runs, const QString& stepTitle, const QStringList& stepNames);

} // namespace mps
