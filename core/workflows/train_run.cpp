#include "core/workflows/train_run.h"

#include "core/base/memory.h"
#include "core/base/stopwatch.h"
#include "core/lts/device.h"
#include "core/lts/importance.h"
#include "core/lts/memory_estimate.h"
#include "core/lts/trainer.h"
#include "core/messages/pipeline.h"
#include "core/store/run_store.h"
#include "core/workflows/setting.h"
#include "core/workflows/stored_runs.h"
#include "core/workflows/workspace_access.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace mps {
namespace {

/// Checkpoints take at most about this share of a run's time.
constexpr double checkpointShare = 0.03;

std::string deviceName(const LtsSettings& settings) {
    return chooseDevice(settings).isCuda ? "cuda" : "cpu";
}

std::vector<RankedPath> rankingOf(const TrainedModel& model) {
    std::vector<RankedPath> ranking;
    for (const int path : topPaths(model.importance, static_cast<int>(model.importance.size())))
        ranking.push_back({path, model.importance[path], std::ranges::count(model.selected, path) > 0});
    return ranking;
}

/// One run, from its first stored row to its last.
struct Execution {
    const PreparedData& data;
    const RunSettings& settings;
    RunRecord& run;
    RunWriter& writer;
    TrainingControl& control;
    const RunObserver& observer;
    const Job& job;

    void carryOut(const Archive& checkpoint) const {
        const auto release = qScopeGuard(releaseFreedMemory);
        if (observer.onStart)
            observer.onStart(run);
        try {
            writer.finish(trainAndScore(checkpoint));
        } catch (const std::exception& error) {
            run.summary.status = RunStatus::Failed;
            run.summary.error = error.what();
            run.summary.scores.reset();
            run.ranking.clear();
            writer.finish({});
            throw;
        }
    }

    [[nodiscard]] Archive trainAndScore(const Archive& checkpoint) const {
        const Labels& labels = data.dataset->labels;
        const TrainingTask task{*data.graph, run.candidates, withoutTestLabels(labels, run.split), run.split,
                                settings.lts};
        TrainingResult result =
            train(task, control, trainingObserver(), job, checkpoint.arrays.empty() ? nullptr : &checkpoint);
        run.summary.status = result.wasStopped ? RunStatus::Stopped : RunStatus::Finished;
        if (!result.model)
            return {};
        TrainedModel& model = *result.model;
        run.summary.scores = {model.epoch, model.validation, scoreF1(labels, run.split.test, model.testPredictions)};
        run.ranking = rankingOf(model);
        model.stored.putLists("test_predictions", model.testPredictions);
        return std::move(model.stored);
    }

    [[nodiscard]] TrainingObserver trainingObserver() const {
        const auto onEpoch = [this](const EpochRecord& record) {
            writer.addEpoch(record);
            if (observer.onEpoch)
                observer.onEpoch(record);
        };
        const auto offerCheckpoint = [this, sinceLast = Stopwatch(), wait = observer.secondsBetweenCheckpoints](
                                         int epoch, const std::function<Archive()>& checkpoint) mutable {
            if (sinceLast.seconds() < wait)
                return;
            const Stopwatch saving;
            writer.saveCheckpoint(epoch, checkpoint(), job);
            wait = std::max(observer.secondsBetweenCheckpoints, saving.seconds() / checkpointShare);
            sinceLast = {};
        };
        return {onEpoch, offerCheckpoint};
    }
};

} // namespace

RunRecord trainRun(const QString& workspace, const PreparedData& data, const RunSettings& settings,
                   TrainingControl& control, const RunObserver& observer, const Job& job) {
    RunRecord run{.summary = {.settings = QJsonDocument(toJson(settings)).toJson(QJsonDocument::Compact).toStdString(),
                              .device = deviceName(settings.lts)},
                  .schema = data.schema,
                  .candidates = candidatePaths(data.schema, settings),
                  .split = splitFor(data, settings)};
    const auto classCount = static_cast<int>(data.dataset->labels.classes.size());
    requireFits(estimateMemory(run.schema, run.candidates, classCount, settings.lts), run.candidates.size(),
                memoryLimitBytes());

    job.report(Text::tr("Storing the data set"));
    withWorkspace(workspace, [&](Database& database) {
        RunWriter writer(database, run, *data.dataset, data.pipeline ? toArchive(*data.pipeline) : Archive(), job);
        Execution{data, settings, run, writer, control, observer, job}.carryOut({});
    });
    return run;
}

RunRecord resumeRun(const QString& workspace, int64_t id, TrainingControl& control, const RunObserver& observer,
                    const Job& job) {
    RunRecord run = storedRun(workspace, id);
    const RunSettings settings = settingsFromJson(run.summary.settings);
    run.summary.device = deviceName(settings.lts);
    const PreparedPointer data = storedData(workspace, run.summary, job);
    withWorkspace(workspace, [&](Database& database) {
        RunWriter writer(database, run);
        Execution{*data, settings, run, writer, control, observer, job}.carryOut(
            loadRunPart(database, id, RunPart::Checkpoint));
    });
    return run;
}

} // namespace mps
