#pragma once

#include "core/evaluation/metrics.h"
#include "core/lts/control.h"

namespace mps {

struct EpochRecord {
    int epoch = 0; ///< From 1.
    double gamma = 0;
    double epsilon = 0;
    Steering steering; ///< What the user changed with effect from this epoch.
    bool explored = false;
    bool isFinalFit = false; ///< The search is over, and `sampled` is the final set.
    std::vector<int> sampled;
    std::vector<double> accuracyAlone; ///< Of each sampled path, on the validation rows.
    std::vector<double> importance;    ///< Of every candidate, after the epoch.
    double trainingLoss = 0;
    Scores validation;
    double seconds = 0;

    bool operator==(const EpochRecord&) const = default;
};

} // namespace mps
