#pragma once

#include "core/workflows/runs/baselines.h"

namespace mps {

/// The linear model that a run blends in, as a row of weights for each term. A model that has leant on the clock is
/// weak without it, so one that reads the time comes with a second of the text alone.
class LinearTextModel {
public:
    struct Scores {
        DenseMatrix withTime;
        DenseMatrix withoutTime;
    };

    /// Adds its constants and its table, if the run has such a model.
    static void freeze(BaselineData& data, const Archive& model, Archive& constants, KeyedTables& tables,
                       const Job& job);

    LinearTextModel(const Archive& constants, RowLookup lookup);
    /// Empty where the run has none. `meanings` has a row for each message where the run has an encoder.
    [[nodiscard]] Scores score(const Messages& messages, const DenseMatrix& meanings, const Job& job) const;
    [[nodiscard]] bool readsTime() const { return bias_.rows() == 2; }

private:
    DenseMatrix bias_;       ///< A row for each of the models.
    DenseMatrix ofMeanings_; ///< Empty where it reads none.
    float idfOfRareWord_ = 0;
    RowLookup lookup_;
};

} // namespace mps
