#pragma once

#include "core/io/text_table.h"
#include "core/lts/scalar/regression.h"
#include "core/lts/scalar/scalar_learner.h"
#include "core/workflows/results/learnt_model.h"

#include <mutex>

namespace mps {

/// A stored run that predicts a number.
class ValueModel : public LearntModel {
public:
    ValueModel(LoadedRun loaded, const Job& job);

    /// Of each row of the graph: its label, or NaN, and what the model predicts.
    [[nodiscard]] const std::vector<double>& values() const { return values_; }
    [[nodiscard]] const std::vector<double>& predictions() const { return predictions_; }

    [[nodiscard]] DenseMatrix embeddingBy(const std::vector<int>& paths, const Job&) const override {
        return network_.representations(paths);
    }
    [[nodiscard]] DenseMatrix featuresOf(int path, const Job& job) const override;

private:
    std::vector<double> values_;
    Regression regression_;
    std::unique_ptr<Examples> rows_;
    ScalarModel network_;
    std::vector<double> predictions_;
    mutable std::mutex mutex_;
};

/// Rows and the numbers that a model gives them.
struct ScoredValues {
    DatasetPointer source;
    std::vector<double> predictions;
    std::vector<std::string> notes;
    std::optional<MeasuredScores>
        scores; ///< Against a new file's own numbers, on the rows that the run did not learn from.

    /// id and value. The rows must outlive it.
    [[nodiscard]] LongTable table() const;
};

/// Of a graph or of messages, which are first joined to the run's own. Without `input`, of the run's own rows.
ScoredValues predictValues(const Workspace& workspace, int64_t run, const DatasetPointer& input, const Job& job);

} // namespace mps
