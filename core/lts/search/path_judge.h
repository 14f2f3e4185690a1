#pragma once

#include "core/data/graph/matrix.h"
#include "core/data/graph/meta_path.h"
#include "core/evaluation/metrics.h"

#include <array>

namespace mps {

/// What a path says of some rows whose answers are known, by itself.
struct Reading {
    /// For each row, the centred targets as a model predicts them that was fitted without that row.
    DenseMatrix predictions;
    /// Two paths that end at one type reach the same nodes where these are equal. All are 0 for a path that reaches
    /// nothing, or the same from every row.
    std::array<float, 8> signature{};
};

/// What the search needs to judge a path, whatever is predicted.
class PathJudge {
public:
    virtual ~PathJudge() = default;

    /// What the predictions are of, a row each.
    [[nodiscard]] virtual const DenseMatrix& targets() const = 0;
    virtual Reading read(const MetaPath& path) = 0;
    /// The same for a relation from targets to targets that is not in the graph. Only a search for forks asks.
    virtual Reading readFork(const SparseMatrix& /*links*/) { return {}; }

    /// By the task's primary measure.
    [[nodiscard]] virtual double scoreOf(const DenseMatrix& predictions) const = 0;
    [[nodiscard]] virtual Interval intervalOf(double score) const = 0;
};

} // namespace mps
