#include "core/workflows/results/value_model.h"

#include "core/evaluation/scalar_metrics.h"
#include "core/settings/setting.h"
#include "core/workflows/results/grown_run.h"
#include "core/workflows/runs/scalar_runs.h"
#include "core/workflows/runs/tasks.h"

namespace mps {
namespace {

std::optional<MeasuredScores> valuesAgainstLabels(const ScoredValues& scored, const std::vector<bool>& wereTaught) {
    std::vector<double> all;
    try {
        all = valuesOf(scored.source->labels);
    } catch (const InputError&) { // Its labels are not needed, so they may be anything.
        return std::nullopt;
    }
    std::vector<double> truth;
    std::vector<double> predicted;
    for (size_t row = 0; row < all.size(); ++row) {
        if (!std::isnan(all[row]) && !wereTaught[row]) {
            truth.push_back(all[row]);
            predicted.push_back(scored.predictions[row]);
        }
    }
    return truth.size() < 2 ? std::nullopt : std::optional(measureValues(truth, predicted));
}

} // namespace

ValueModel::ValueModel(LoadedRun loaded, const Job& job)
    : LearntModel(std::move(loaded)), values_(valuesOf(labels())),
      regression_(regressionTaskFor(*data(), settingsFromJson(run().summary.settings), run()), values_, {},
                  stored().section("fitted")),
      rows_(regression_.examplesOf(rowRange(0, values_.size()))), network_(stored(), run().candidates, *rows_, job),
      predictions_(regression_.valuesOf(network_.outputs(paths()))) {
    if (data()->pipeline)
        requireWhole();
}

DenseMatrix ValueModel::featuresOf(int path, const Job& job) const {
    job.throwIfStopped();
    const std::scoped_lock lock(mutex_);
    return rows_->featuresOf(run().candidates[path]);
}

LongTable ScoredValues::table() const {
    return {{"id", "value"}, predictions.size(), [this](size_t row, qsizetype column) -> QJsonValue {
                if (column == 0)
                    return QString::fromUtf8(source->idInFile(row));
                return predictions[row];
            }};
}

ScoredValues predictValues(const Workspace& workspace, int64_t run, const DatasetPointer& input, const Job& job) {
    if (!input) {
        LoadedRun loaded = loadedRun(workspace, run, job);
        requireModel(loaded.record.summary);
        const ValueModel model(std::move(loaded), job);
        return {model.data()->dataset, model.predictions(),
                shown(model.data()->sampledRows.empty() ? std::vector<Note>() : model.run().notes)};
    }
    GrownRun grown = grownRun(workspace, run, input, job);
    const ValueModel model(std::move(grown.run), job);
    ScoredValues scored{grown.source, {}, grown.notes};
    std::ranges::transform(grown.nodes, std::back_inserter(scored.predictions),
                           [&](int node) { return model.predictions()[node]; });
    scored.scores = valuesAgainstLabels(scored, grown.wereTaught);
    return scored;
}

} // namespace mps
