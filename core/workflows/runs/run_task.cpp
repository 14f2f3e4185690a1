#include "core/workflows/runs/run_task.h"

#include "core/features/pipeline.h"
#include "core/lts/schedule.h"
#include "core/workflows/runs/baselines.h"
#include "core/workflows/runs/candidates.h"

namespace mps {
namespace {

std::vector<int> timePathsOf(const PreparedData& data, const std::vector<MetaPath>& candidates) {
    const Schema& schema = data.schema;
    const auto reachesTime = [&](int relation) { return data.pipeline && readsTime(schema, relation); };
    std::vector<int> paths;
    for (int path = 0; path < std::ssize(candidates); ++path)
        if (std::ranges::any_of(candidates[path], reachesTime))
            paths.push_back(path);
    return paths;
}

} // namespace

bool excludesTime(const PreparedData& data, const RunSettings& settings, const RunRecord& run) {
    return settings.guardsTime && usesTime(data, settings) &&
           heldOutRowsAreFromAnotherTime(withoutTestLabels(data.dataset->labels, run.split), data.splitHints.times,
                                         {run.labelledTrainingRows(), run.split.validation, run.split.test});
}

TrainingTask taskFor(const PreparedData& data, const RunSettings& settings, const RunRecord& run) {
    const Split split = run.learningSplit();
    TrainingTask task{.graph = *data.graph,
                      .candidates = run.candidates,
                      .labels = run.learningLabels(data.dataset->labels),
                      .split = split,
                      .settings = sizedFor(settings.lts, split.train.size(), data.dataset->labels.classes.size()),
                      .pinned = candidatesNamed(run.schema, run.candidates, settings.pinned),
                      .timePaths = timePathsOf(data, run.candidates),
                      .copyGroups = data.splitHints.copyGroups};
    task.device = chooseDevice(settings.lts);
    task.excludesTime = excludesTime(data, settings, run);
    return task;
}

} // namespace mps
