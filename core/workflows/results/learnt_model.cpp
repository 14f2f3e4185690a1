#include "core/workflows/results/learnt_model.h"

#include "core/base/memory.h"
#include "core/workflows/results/link_model.h"
#include "core/workflows/results/run_model.h"
#include "core/workflows/results/value_model.h"

namespace mps {

LearntPointer LearntModel::load(const Workspace& workspace, int64_t run, const Job& job) {
    LoadedRun loaded = loadedRun(workspace, run, job);
    requireModel(loaded.record.summary);
    if (loaded.record.summary.task == Task::LinkPrediction)
        return std::make_shared<const LinkModel>(std::move(loaded));
    if (loaded.record.summary.task == Task::Regression)
        return std::make_shared<const ValueModel>(std::move(loaded), job);
    ScorerPointer scorer = loaded.data->pipeline ? Scorer::load(workspace, run, SIZE_MAX, job, &loaded) : nullptr;
    releaseFreedMemory();
    return std::make_shared<const RunModel>(std::move(loaded), std::move(scorer));
}

} // namespace mps
