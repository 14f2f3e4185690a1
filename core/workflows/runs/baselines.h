#pragma once

#include "core/lts/cross_check.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

/// The simple models of one run, fitted on its training rows.
struct Baselines {
    std::vector<std::pair<Reference, HeldOutPredictions>> predictions;
    double seconds = 0; ///< Of those that are no part of the run's model.

    /// The linear model that is blended with the paths, if any.
    std::optional<Reference> blended;
    DenseMatrix blendedScores;
    SparseMatrix blendedDual;
};

/// `labels` holds none of the test rows'.
Baselines fitBaselines(const PreparedData& data, const RunSettings& settings, const Labels& labels, const Split& split,
                       bool excludesTime, const Job& job);

/// Fits the blended model again on other rows. The arguments must outlive it.
LinearRefit linearRefit(const PreparedData& data, const Baselines& baselines, const Labels& labels, const Job& job);

/// Whether the run may look at the time of posting at all.
bool usesTime(const PreparedData& data, const RunSettings& settings);

Archive toArchive(const Baselines& baselines);
Baselines baselinesFromArchive(const Archive& archive);

} // namespace mps
