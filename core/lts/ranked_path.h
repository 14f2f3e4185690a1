#pragma once

#include "core/evaluation/metrics.h"

#include <optional>

namespace mps {

struct AccuracyAlone {
    double value = 0;
    Interval interval;

    bool operator==(const AccuracyAlone&) const = default;
};

/// What the whole model loses on the validation rows when a path is taken out, without training again.
struct CostOfRemoval {
    double score = 0; ///< Of the task's primary measure.
    double logLoss = 0;

    bool operator==(const CostOfRemoval&) const = default;
};

/// Shares of the probe's squared error.
struct LossRemoved {
    double besideChosen = 0; ///< For a chosen path, beside those that were chosen before it.
    double alone = 0;

    bool operator==(const LossRemoved&) const = default;
};

struct RankedPath {
    int candidate = 0;
    double importance = 0;
    bool selected = false;
    int tiedRank = 0;                     ///< The rank, from 1, of the best path that this one cannot be told from.
    std::optional<AccuracyAlone> alone;   ///< Absent for a path that was never drawn.
    std::optional<CostOfRemoval> removal; ///< For the selected paths.
    std::optional<LossRemoved> lossRemoved;

    bool operator==(const RankedPath&) const = default;
};

} // namespace mps
