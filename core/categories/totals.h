#pragma once

#include "core/evaluation/metrics.h"

namespace mps {

/// A row that was drawn at random: its label, and the category that a model without that label gives it.
struct Check {
    int truth = 0;
    int predicted = 0;
};

struct Total {
    int labelled = 0;
    int predicted = 0; ///< Of the rows without a label.
    double estimate = 0;
    std::optional<Interval> interval; ///< At 95%. It needs checks.
};

constexpr size_t checksAtLeast = 10;

/// Fills in the estimates. Each category's share of the predictions is corrected by how much commoner it is among the
/// checks' labels than among their predictions (prediction-powered inference; Angelopoulos et al. 2023).
void estimateTotals(std::vector<Total>& totals, const std::vector<Check>& checks);

} // namespace mps
