#pragma once

#include "core/lts/search/path_judge.h"

#include <memory>

namespace mps {

/// Nodes with a value each, or pairs of nodes that are linked or not.
class Examples {
public:
    virtual ~Examples() = default;

    /// What is known of each row whatever the paths. It may have no columns.
    virtual DenseMatrix context() = 0;
    /// A few numbers for each row, of a size near 1. Zeros say that the path tells nothing.
    virtual DenseMatrix featuresOf(const MetaPath& path) = 0;

    std::vector<float> targets; ///< Standardised values, or 1 for a link and 0 for none. Empty where they are unknown.
};

/// A task that predicts one number for each row. It has nothing of the test rows.
class ScalarProblem {
public:
    virtual ~ScalarProblem() = default;

    [[nodiscard]] virtual bool isBinary() const = 0;
    virtual Examples& training() = 0;
    virtual Examples& validation() = 0;
    /// Of the network's outputs for the validation rows.
    [[nodiscard]] virtual Scores scoresOf(const std::vector<double>& outputs) const = 0;
    /// It must not outlive the problem.
    virtual std::unique_ptr<PathJudge> makeJudge() = 0;
    /// What a model must keep to compute these paths' features again.
    [[nodiscard]] virtual Archive fitted(const std::vector<MetaPath>& paths) const = 0;
};

} // namespace mps
