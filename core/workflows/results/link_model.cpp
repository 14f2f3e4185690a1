#include "core/workflows/results/link_model.h"

#include "core/settings/setting.h"
#include "core/workflows/runs/scalar_runs.h"

namespace mps {

LinkModelPointer LinkModel::load(const Workspace& workspace, int64_t run, const Job& job) {
    if (storedRun(workspace, run).summary.task != Task::LinkPrediction)
        throw InputError(Text::tr("Run {0} does not predict links.").with(run));
    return std::static_pointer_cast<const LinkModel>(LearntModel::load(workspace, run, job));
}

LinkModel::LinkModel(LoadedRun loaded)
    : LearntModel(std::move(loaded)), links_(linkGraphOf(*data(), settingsFromJson(run().summary.settings))),
      relation_(relationNamed(data()->schema, settingsFromJson(run().summary.settings).relation)),
      reader_(*links_, links_->whole(), {}) {
    const Split& split = run().split;
    Archive::require(links_->whole().schema().relations == run().schema.relations &&
                         links_->links().size() == split.train.size() + split.validation.size() + split.test.size(),
                     "schema");
}

DenseMatrix LinkModel::embeddingBy(const std::vector<int>& paths, const Job& job) const {
    DenseMatrix sum;
    for (const RankedPath& path : run().ranking) {
        if (std::ranges::count(paths, path.candidate) == 0)
            continue;
        const DenseMatrix own = static_cast<float>(path.importance + 1e-6) * featuresOf(path.candidate, job);
        sum = sum.size() == 0 ? own : sum + own;
    }
    makeRowsUnitLength(sum);
    return sum;
}

DenseMatrix LinkModel::featuresOf(int path, const Job& job) const {
    job.throwIfStopped();
    const std::scoped_lock lock(mutex_);
    return reader_.carriedFeatures(run().candidates[path]);
}

} // namespace mps
