#pragma once

#include "core/workflows/results/graph_network.h"
#include "core/workflows/results/scorer.h"

namespace mps {

/// A stored run with its graph, ready to score and explain the graph's rows. Threads may share it.
class RunModel {
public:
    /// Throws InputError where the run has no model.
    static std::shared_ptr<const RunModel> load(const Workspace& workspace, int64_t run, const Job& job);
    RunModel(LoadedRun loaded, ScorerPointer scorer);

    [[nodiscard]] const RunRecord& run() const { return loaded_.record; }
    [[nodiscard]] const PreparedPointer& data() const { return loaded_.data; }
    [[nodiscard]] const Labels& labels() const { return data()->dataset->labels; }
    [[nodiscard]] const Archive& stored() const { return loaded_.model; }
    [[nodiscard]] const PathMix& mix() const { return mix_; }
    [[nodiscard]] const DecisionRule& rule() const { return rule_; }
    [[nodiscard]] const GraphNetwork& network() const { return network_; }
    /// Null for a run on a graph.
    [[nodiscard]] const ScorerPointer& scorer() const { return scorer_; }

    /// Empty where no linear model is blended in.
    [[nodiscard]] DenseMatrix linearScores(const std::vector<int>& rows, const Job& job = {}) const;
    [[nodiscard]] std::vector<Prediction> predict(const std::vector<int>& rows, const Job& job) const;

private:
    LoadedRun loaded_;
    ScorerPointer scorer_;
    PathMix mix_;
    DecisionRule rule_;
    GraphNetwork network_;
    Confidence confidence_;
};

using ModelPointer = std::shared_ptr<const RunModel>;

} // namespace mps
