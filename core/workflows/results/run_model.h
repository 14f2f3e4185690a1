#pragma once

#include "core/workflows/results/graph_network.h"
#include "core/workflows/results/learnt_model.h"
#include "core/workflows/results/scorer.h"

namespace mps {

/// A stored run that classifies, ready to score and explain its graph's rows. Threads may share it.
class RunModel : public LearntModel {
public:
    /// Throws InputError where the run has no model, or another task.
    static std::shared_ptr<const RunModel> load(const Workspace& workspace, int64_t run, const Job& job);
    RunModel(LoadedRun loaded, ScorerPointer scorer);

    [[nodiscard]] DenseMatrix embeddingBy(const std::vector<int>& paths, const Job& job) const override;
    [[nodiscard]] DenseMatrix featuresOf(int path, const Job&) const override { return network_.inputsOf(path); }
    [[nodiscard]] const PathMix& mix() const { return mix_; }
    [[nodiscard]] const DecisionRule& rule() const { return rule_; }
    [[nodiscard]] const GraphNetwork& network() const { return network_; }
    /// Null for a run on a graph.
    [[nodiscard]] const ScorerPointer& scorer() const { return scorer_; }

    /// Empty where no linear model is blended in.
    [[nodiscard]] DenseMatrix linearScores(const std::vector<int>& rows, const Job& job = {}) const;
    [[nodiscard]] std::vector<Prediction> predict(const std::vector<int>& rows, const Job& job,
                                                  Detail detail = Detail::Likeliest) const;

private:
    ScorerPointer scorer_;
    PathMix mix_;
    DecisionRule rule_;
    GraphNetwork network_;
    Confidence confidence_;
};

using ModelPointer = std::shared_ptr<const RunModel>;

} // namespace mps
