#pragma once

#include "core/figures/figure.h"
#include "core/workflows/sweeps/sweep_summary.h"

namespace mps {

/// Validation micro F1: a heat map for two axes, and else each combination's mean and spread.
FigurePointer sweepFigure(const Sweep& sweep);

FigurePointer seedRanksFigure(const std::vector<RunRecord>& runs);

} // namespace mps
