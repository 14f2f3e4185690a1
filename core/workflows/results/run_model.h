#pragma once

#include "core/evaluation/confidence.h"
#include "core/features/familiarity.h"
#include "core/lts/trained_model.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

#include <mutex>

namespace mps {

struct Prediction {
    int label = 0;    ///< The likeliest.
    ClassSet classes; ///< Several only in a multi-label task.
    double confidence = 0;
    bool isKnown = false;
};

/// A stored run, ready to score the rows of its data. It computes on the CPU, and threads may share it.
class RunModel {
public:
    /// Throws InputError where the run has no model.
    static std::shared_ptr<const RunModel> load(const QString& workspace, int64_t run, const Job& job);
    /// With more messages, which become the rows after the run's own.
    [[nodiscard]] std::shared_ptr<const RunModel> with(const Messages& added, const Job& job) const;

    RunModel(RunRecord run, PreparedPointer data, Archive stored, int ownRows, const Job& job);

    [[nodiscard]] const RunRecord& run() const { return run_; }
    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    [[nodiscard]] const PreparedPointer& data() const { return data_; }
    [[nodiscard]] const Labels& labels() const { return data_->dataset->labels; }
    [[nodiscard]] const Archive& stored() const { return stored_; }
    [[nodiscard]] const PathMix& mix() const { return mix_; }
    [[nodiscard]] const DecisionRule& rule() const { return rule_; }
    [[nodiscard]] int ownRows() const { return ownRows_; }
    /// Whether the time of posting feeds the prediction.
    [[nodiscard]] bool readsTime() const;

    /// Zeros for an empty mix.
    [[nodiscard]] DenseMatrix pathScores(const PathMix& mix, const std::vector<int>& rows) const;
    /// Empty where no linear model is blended in.
    [[nodiscard]] DenseMatrix linearScores(const std::vector<int>& rows) const;
    /// Of the paths and the linear model together.
    [[nodiscard]] DenseMatrix logits(const std::vector<int>& rows) const {
        return rule_.blend(pathScores(mix_, rows), linearScores(rows));
    }
    [[nodiscard]] DenseMatrix representations(const std::vector<int>& rows) const;
    [[nodiscard]] std::vector<Prediction> predict(const std::vector<int>& rows, const Job& job) const;

private:
    [[nodiscard]] std::optional<Reference> linearModel() const;
    [[nodiscard]] std::vector<Tokens> tokensOf(const std::vector<int>& rows, const Job& job) const;
    void scoreLinearModel(const Job& job);
    void calibrate(const Job& job);

    RunRecord run_;
    RunSettings settings_;
    PreparedPointer data_;
    Archive stored_;
    int ownRows_;
    PathMix mix_;
    DecisionRule rule_;
    TrainingTask task_;
    mutable std::mutex mutex_;
    mutable Learner learner_;
    DenseMatrix linear_;
    Confidence confidence_;
    std::optional<Familiarity> familiarity_; ///< Absent for a graph.
};

using ModelPointer = std::shared_ptr<const RunModel>;

/// `count` numbers from `first`.
std::vector<int> rowRange(int first, size_t count);

} // namespace mps
