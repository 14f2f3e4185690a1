#include "core/workflows/runs/run_task.h"

#include "core/features/pipeline.h"
#include "core/lts/schedule.h"
#include "core/workflows/runs/baselines.h"
#include "core/workflows/runs/candidates.h"

namespace mps {
namespace {

std::vector<int> timeRelationsOf(const PreparedData& data) {
    std::vector<int> relations;
    for (int relation = 0; data.pipeline && relation < std::ssize(data.schema.relations); ++relation)
        if (readsTime(data.schema, relation))
            relations.push_back(relation);
    return relations;
}

} // namespace

bool excludesTime(const PreparedData& data, const RunSettings& settings, const RunRecord& run) {
    return settings.guardsTime && usesTime(data, settings) &&
           heldOutRowsAreFromAnotherTime(withoutTestLabels(data.dataset->labels, run.split), data.splitHints.times,
                                         {run.labelledTrainingRows(), run.split.validation, run.split.test});
}

TrainingTask taskFor(const PreparedData& data, const RunSettings& settings, const RunRecord& run) {
    const Split split = run.learningSplit();
    TrainingTask task{.graph = withForksOf(run, *data.graph, {}),
                      .candidates = run.candidates,
                      .labels = run.learningLabels(data.dataset->labels),
                      .split = split,
                      .settings = sizedFor(settings.lts, split.train.size(), data.dataset->labels.classes.size()),
                      .pinned = candidatesNamed(run.schema, run.candidates, settings.pinned),
                      .timeRelations = timeRelationsOf(data),
                      .copyGroups = data.splitHints.copyGroups};
    task.device = chooseDevice(settings.lts);
    task.excludesTime = excludesTime(data, settings, run);
    task.space = searchSpaceOf(data, settings);
    return task;
}

} // namespace mps
