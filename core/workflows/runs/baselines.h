#pragma once

#include "core/features/linear_features.h"
#include "core/lts/cross_check.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/outside_rows.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

/// The simple models of one run, fitted on its training rows.
struct Baselines {
    std::vector<std::pair<Reference, HeldOutPredictions>> predictions;
    double seconds = 0; ///< Of those that are no part of the run's model.

    /// The linear model that is blended with the paths, if any.
    std::optional<Reference> blended;
    float cost = 1;
    DenseMatrix blendedScores;
    SparseMatrix blendedDual;
    SparseMatrix timelessDual; ///< Of the text alone, where the blended model reads the time too. It may be empty.
};

/// What the simple models learn from. The rows are those of the source, so that they see every training row even where
/// the graph has only a sample. The held-out rows are the run's.
class BaselineData {
public:
    /// `data` must outlive it.
    BaselineData(const PreparedData& data, const RunSettings& settings, const RunRecord& run);
    /// They are made when they are first needed.
    const LinearFeatures& features(const Job& job);
    /// What the blended model reads: those features, and then the meanings, where the graph has all its training rows.
    RowSource blendedRows(bool withTime, const Job& job);
    static constexpr float weightOfMeanings = 0.45F; ///< Beside a text of length 1.
    /// Whether the blended model has more to learn from than the baselines of text.
    [[nodiscard]] bool knowsMore() const { return readsMeanings_; }
    /// Of the source, from those of the graph.
    [[nodiscard]] Labels labelsInSource(const Labels& ofGraph) const;
    const OutsideRows& outsideRows(const Job& job);
    void forgetFeatures() { features_.reset(); }

    const PreparedData& prepared;
    Split split;
    Labels labels; ///< Without those of the test rows, and with any guesses.
    // Of a run that is cross-validated, in rows of the graph. The baselines learn from its labelled rows alone.
    std::vector<Split> folds;
    Split labelledSplit;

private:
    std::optional<LinearFeatures> features_;
    std::optional<OutsideRows> outside_;
    bool propagatesLabels_;
    bool readsMeanings_;
};

Baselines fitBaselines(BaselineData& data, const RunSettings& settings, bool excludesTime, const Job& job);

/// Whether the run may look at the time of posting at all.
bool usesTime(const PreparedData& data, const RunSettings& settings);

/// That of the linear part of a stored model.
float costOf(const Archive& model);

Archive toArchive(const Baselines& baselines);
Baselines baselinesFromArchive(const Archive& archive);

} // namespace mps
