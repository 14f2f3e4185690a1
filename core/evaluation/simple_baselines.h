#pragma once

#include "core/evaluation/split.h"

namespace mps {

using Times = std::vector<std::optional<double>>;

/// The commonest class of the training rows; in a multi-label task, also every class that most of them have.
ClassSet majorityClasses(const Labels& labels, const std::vector<int>& training);

/// Gives each node the classes of the training row nearest in time, or the majority where it has no time.
std::vector<ClassSet> predictByTime(const Labels& labels, const Times& times, const std::vector<int>& training,
                                    const std::vector<int>& nodes);

/// Whether the held-out rows come from another period than the training rows, so that what the clock says of these
/// would mislead about those. It looks at no label of a test row.
bool heldOutRowsAreFromAnotherTime(const Labels& labels, const Times& times, const Split& split);

} // namespace mps
