#pragma once

#include "core/lts/links/link_graph.h"
#include "core/lts/trained_model.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

// Runs that predict links or a number. Their settings are settled ones.

std::shared_ptr<const LinkGraph> linkGraphOf(const PreparedData& data, const RunSettings& settings);
/// That of the graph which a run's paths are in.
Schema schemaOfPaths(const PreparedData& data, const RunSettings& settings);

/// Where the paths of a run that predicts links must end.
std::optional<int> endTypeOfPaths(const RunRecord& run);

/// What a Regression needs of a run.
TrainingTask regressionTaskFor(const PreparedData& data, const RunSettings& settings, const RunRecord& run);

class ScalarRun {
public:
    /// The first three must outlive it.
    ScalarRun(const PreparedData& data, const RunSettings& settings, RunRecord& run, const Job& job);

    TrainingTask task;

    /// Gives the run its scores, and those of the baselines. It is the only place that reads the test rows.
    void score(const TrainedModel& model, const Job& job) const;

private:
    /// The model's scores on one part, and then those of the baselines.
    using PartScores = std::vector<MeasuredScores>;
    [[nodiscard]] PartScores scoreLinks(const Archive& model, const std::vector<int>& links, const Job& job) const;
    [[nodiscard]] PartScores scoreValues(const Archive& model, const std::vector<int>& rows, const Job& job) const;

    const PreparedData& data_;
    const RunSettings& settings_;
    RunRecord& run_;
    std::shared_ptr<const LinkGraph> links_;
};

} // namespace mps
