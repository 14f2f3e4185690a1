#pragma once

#include "core/evaluation/metrics.h"

#include <span>

namespace mps {

/// R², Spearman's ρ, and the root mean squared and mean absolute errors. R² is 0 where the truth does not vary.
MeasuredScores measureValues(std::span<const double> truth, std::span<const double> predicted);

/// The chance that a link scores above a pair that is none. A tie counts half.
double rocAuc(std::span<const double> scores, const std::vector<bool>& isLink);

/// A held-out link is ranked among this many pairs that have its source and are no links.
constexpr int rivalsOfLink = 50;

/// ROC AUC, mean reciprocal rank, and hits at 1 and at 10. `scores` has each link's, followed by those of its rivals.
/// A link that ties with rivals takes each of the tied ranks with the same chance.
MeasuredScores measureLinks(std::span<const double> scores);

} // namespace mps
