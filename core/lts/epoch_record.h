#pragma once

#include "core/data/graph/meta_graph.h"
#include "core/evaluation/metrics.h"
#include "core/lts/control.h"

#include <cmath>

namespace mps {

/// A trial has weight 1, which each epoch multiplies by γ. A path whose trials weigh less than this is forgotten.
constexpr double leastRememberedWeight = 0.01;

struct EpochRecord {
    int epoch = 0; ///< From 1.
    double gamma = 0;
    double epsilon = 0;
    Steering steering; ///< What the user changed with effect from this epoch.
    bool explored = false;
    bool isFinalFit = false; ///< The search is over, and `sampled` is the final set.
    std::vector<int> sampled;
    std::vector<double> accuracyAlone; ///< Of each sampled path, on the validation rows.
    std::vector<double> importance;    ///< Of every candidate so far, after the epoch.
    double trainingLoss = 0;
    Scores validation;
    double seconds = 0;

    std::vector<Stage> found; ///< The paths and forks that became candidates in this epoch, in their order.
    // These two are of a search by the loss removed.
    int exploringTrials = 0; ///< The first so many of `sampled` were tried to explore.
    std::vector<int> inUse;  ///< What the network trained on.

    /// NaN for a path that was found later.
    [[nodiscard]] double importanceOf(int path) const { return path < std::ssize(importance) ? importance[path] : NAN; }

    bool operator==(const EpochRecord&) const = default;
};

} // namespace mps
