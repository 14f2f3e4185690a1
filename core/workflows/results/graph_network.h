#pragma once

#include "core/evaluation/confidence.h"
#include "core/lts/learner.h"
#include "core/lts/trained_model.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

#include <mutex>

namespace mps {

/// A run's network on the run's own graph. It computes on the CPU, and threads may share it.
class GraphNetwork {
public:
    /// `data` must outlive it.
    GraphNetwork(const RunRecord& run, const PreparedData& data, const Archive& model);

    /// Zeros for an empty mix.
    [[nodiscard]] DenseMatrix logits(const PathMix& mix, const std::vector<int>& rows) const;
    [[nodiscard]] DenseMatrix representations(const PathMix& mix, const std::vector<int>& rows) const;
    [[nodiscard]] DenseMatrix inputsOf(int path) const;
    [[nodiscard]] std::pair<FrozenPath, DenseMatrix> freeze(int path) const;
    /// On validation rows, to which `linearScores` gives what a linear model says, if there is one.
    [[nodiscard]] Confidence calibrate(const Archive& model,
                                       const std::function<DenseMatrix(const std::vector<int>&)>& linearScores) const;

private:
    std::vector<double> weightsOfCrossCheck_; ///< Empty unless the run is cross-validated.
    TrainingTask task_;
    mutable std::mutex mutex_;
    mutable Learner learner_;
};

} // namespace mps
