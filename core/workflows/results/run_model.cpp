#include "core/workflows/results/run_model.h"

#include "core/base/memory.h"

namespace mps {

ModelPointer RunModel::load(const Workspace& workspace, int64_t run, const Job& job) {
    requireClassification(storedRun(workspace, run).summary);
    return std::static_pointer_cast<const RunModel>(LearntModel::load(workspace, run, job));
}

RunModel::RunModel(LoadedRun loaded, ScorerPointer scorer)
    : LearntModel(std::move(loaded)), scorer_(std::move(scorer)), mix_(mixOf(stored())),
      rule_(decisionRuleOf(stored())), network_(run(), *data(), stored()),
      confidence_(scorer_ ? scorer_->confidence()
                          : network_.calibrate(stored(), [](const std::vector<int>&) { return DenseMatrix(); })) {
    // The network has its own copy.
    std::erase_if(loaded_.model.arrays, [](const auto& entry) { return entry.first.starts_with("weights/"); });
}

DenseMatrix RunModel::embeddingBy(const std::vector<int>& paths, const Job& job) const {
    job.throwIfStopped();
    PathMix some = mix_;
    for (const int path : mix_.paths)
        if (std::ranges::count(paths, path) == 0)
            some = without(some, path);
    return network_.representations(some, rowRange(0, data()->dataset->size()));
}

DenseMatrix RunModel::linearScores(const std::vector<int>& rows, const Job& job) const {
    return scorer_
               ? scorer_->linear().score(data()->dataset->messages.select(rows), data()->meaningsOf(rows), job).withTime
               : DenseMatrix();
}

std::vector<Prediction> RunModel::predict(const std::vector<int>& rows, const Job& job, Detail detail) const {
    constexpr size_t rowsAtOnce = 32'768;
    const Job quiet{{}, job.stop};
    std::vector<Prediction> predictions;
    while (predictions.size() < rows.size()) {
        job.report(Text::tr("Scoring"), static_cast<double>(predictions.size()) / static_cast<double>(rows.size()));
        const std::span next =
            std::span(rows).subspan(predictions.size(), std::min(rowsAtOnce, rows.size() - predictions.size()));
        const std::vector<int> part(next.begin(), next.end());
        std::ranges::move(predictionsFrom(rule_, confidence_, network_.logits(mix_, part), linearScores(part, quiet),
                                          scorer_ ? scorer_->areFamiliar(data()->dataset->messages.select(part),
                                                                         data()->meaningsOf(part), quiet)
                                                  : std::vector<bool>(),
                                          detail),
                          std::back_inserter(predictions));
    }
    return predictions;
}

} // namespace mps
