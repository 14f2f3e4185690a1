#include "core/workflows/runs/train_run.h"

#include "core/base/memory.h"
#include "core/base/stopwatch.h"
#include "core/compute/device.h"
#include "core/evaluation/simple_baselines.h"
#include "core/features/pipeline.h"
#include "core/lts/schedule.h"
#include "core/lts/trainer.h"
#include "core/settings/setting.h"
#include "core/workflows/encoders.h"
#include "core/workflows/results/frozen_model.h"
#include "core/workflows/runs/enrichment.h"
#include "core/workflows/runs/planned_moves.h"
#include "core/workflows/runs/retraining.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/runs/run_task.h"
#include "core/workflows/runs/run_writer.h"
#include "core/workflows/runs/scalar_runs.h"
#include "core/workflows/runs/tasks.h"
#include "core/workflows/startup.h"
#include "core/workflows/workspace.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace mps {
namespace {

/// Checkpoints take at most about this share of a run's time.
constexpr double checkpointShare = 0.03;

void addNote(RunRecord& run, const Note& note) {
    if (std::ranges::count(run.notes, note) == 0)
        run.notes.push_back(note);
}

/// Throws InputError where the device is absent or too small.
void takeDevice(const PreparedData& data, const RunSettings& settings, RunRecord& run) {
    const ComputeDevice device = chooseDevice(settings.lts);
    if (!device.isCpu()) {
        const std::vector<MetaPath> candidates = candidatePaths(data.schema, settings);
        requireFitsGpu(memoryFor(data, settings, candidates, true), candidates.size(), device.gpuBytes);
    }
    if (device.remark)
        addNote(run, *device.remark);
    run.summary.device = device.isCpu() ? "cpu" : "cuda";
}

RunSettings settingsOn(const std::string& device, const RunSummary& run) {
    RunSettings settings = settingsFromJson(run.settings);
    settings.task = run.task;
    if (!device.empty() && run.task == Task::Classification)
        settings.lts.device = device;
    return settings;
}

void addNotesOnResult(const TrainingTask& task, RunRecord& run) {
    if (run.summary.scores && run.summary.scores->test.isRough())
        addNote(run, Text::tr("Test rows: only {0}. Validation rows: {1}. A true score may lie anywhere in its "
                              "interval. Label more rows to narrow it.")
                         .note(run.split.test.size(), run.split.validation.size()));
    if (run.summary.hasDiscoveredLabels)
        addNote(run, Text::tr("The labels were discovered or predicted, so every score here is agreement with them, "
                              "not accuracy.")
                         .note());
    for (const EpochRecord& record : run.history)
        for (const PathMove& move : record.steering.paths)
            if (move.kind != PathMove::Kind::Add)
                addNote(run, (move.kind == PathMove::Kind::Pin ? Text::tr("{0} was pinned in epoch {1}.")
                                                               : Text::tr("{0} was banned in epoch {1}."))
                                 .note(pathName(run.schema, move.path), record.epoch));
    if (task.excludesTime)
        addNote(run, Text::tr("The held-out messages come from another period than the training messages, so the "
                              "model leaves time out. Paths through time are still ranked.")
                         .note());
    if (const auto untried = std::ranges::count_if(run.ranking, [](const RankedPath& path) { return !path.alone; });
        untried > 0)
        addNote(run, Text::tr("{0} of the {1} candidate paths were never drawn, so their rank says nothing. Raise "
                              "the epochs or ε, or lower hops.")
                         .note(untried, run.ranking.size()));
}

void addNoteOnDeparture(const RunRecord& original, RunRecord& replay) {
    const auto isSame = [](EpochRecord first, const EpochRecord& second) {
        first.seconds = second.seconds;
        return first == second;
    };
    if (const auto [first, second] = std::ranges::mismatch(original.history, replay.history, isSame);
        first != original.history.end() && second != replay.history.end())
        addNote(replay, Text::tr("This replay is not exact: it departs from run {0} in epoch {1}. Another device, "
                                 "processor or version of the program calculates a little differently.")
                            .note(original.summary.id, first->epoch));
}

/// One run, from its first stored row to its last.
struct Execution {
    const PreparedData& data;
    const RunSettings& settings;
    RunRecord& run;
    Database& database;
    RunWriter& writer;
    TrainingControl& control;
    const RunObserver& observer;
    const Job& job;
    const RunRecord* original = nullptr; ///< Of a replay.
    std::function<void()> keepReusables;
    const LabelGuesser* guesser = nullptr; ///< Of a run that has guesses.

    void carryOut(const Archive& checkpoint) const {
        const auto release = qScopeGuard(releaseFreedMemory);
        if (observer.onStart)
            observer.onStart(run);
        try {
            if (run.summary.task != Task::Classification) {
                writer.finish(trainScalar(checkpoint));
                return;
            }
            BaselineData rows(data, settings, run);
            const Archive model = trainAndScore(checkpoint, rows);
            writer.finish(model);
            // Few of a sweep's many runs will ever score a message.
            if (data.pipeline && run.summary.scores && run.summary.place.sweep == 0)
                freeze(model, rows);
        } catch (const Cancelled&) {
            run.summary.status = RecordStatus::Stopped;
            writer.finish({});
        } catch (const Suspended&) {
            throw;
        } catch (const SQLite::Exception&) {
            throw; // The run is sound, and keeps its checkpoint for when the workspace can be written again.
        } catch (const std::exception& error) {
            run.summary.status = RecordStatus::Failed;
            run.summary.error = describeFailure(error).toStdString();
            run.summary.scores.reset();
            run.ranking.clear();
            run.references.clear();
            writer.finish({});
            throw;
        }
    }

    /// The run is whole without this, which is otherwise done when it first scores.
    void freeze(const Archive& model, BaselineData& rows) const {
        try {
            releaseFreedMemory();
            saveFrozenModel(database, run.summary.id, freezeRun(run, rows, model, job), job);
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
        }
    }

    [[nodiscard]] Archive trainScalar(const Archive& checkpoint) const {
        useThreads(settings.lts.threads);
        const ScalarRun scalar(data, settings, run, job);
        if (keepReusables)
            keepReusables();
        job.report(Text::tr("Training"));
        TrainingResult result = search(scalar.task, checkpoint);
        run.summary.status = result.wasStopped ? RecordStatus::Stopped : RecordStatus::Finished;
        if (!result.model)
            return {};
        // A run that is stopped keeps its best model, which needs its scores.
        scalar.score(*result.model, {job.onProgress, {}});
        conclude(*result.model, scalar.task);
        return std::move(result.model->stored);
    }

    void conclude(const TrainedModel& model, const TrainingTask& task) const {
        run.ranking = model.ranking;
        addNotesOnResult(task, run);
        if (original)
            addNoteOnDeparture(*original, run);
    }

    [[nodiscard]] Archive trainAndScore(const Archive& checkpoint, BaselineData& rows) const {
        useThreads(settings.lts.threads);
        TrainingTask task = taskFor(data, settings, run);
        if (keepReusables)
            keepReusables();
        Baselines baselines = fitOrReuseBaselines(database, rows, settings, task.excludesTime, job);
        releaseFreedMemory();
        task.linearScores = std::move(baselines.blendedScores);
        task.outsideLabels = rows.outsideRows(job).labels();
        run.baselineSeconds = baselines.seconds;
        job.report(Text::tr("Training"));
        TrainingResult result = search(task, checkpoint);
        run.summary.status = result.wasStopped ? RecordStatus::Stopped : RecordStatus::Finished;
        if (!result.model)
            return {};
        TrainedModel& model = *result.model;
        task.graph = std::move(result.graph);
        task.candidates = run.candidates;
        try {
            crossCheck(model, task, rows, baselines);
        } catch (const Cancelled&) {
            // A model that has validation rows is whole, and is calibrated on those. Any other has no scores.
            if (run.isCrossValidated())
                throw;
            run.summary.status = RecordStatus::Stopped;
        }
        score(model, baselines);
        conclude(model, task);
        model.stored.putLists("test_predictions", onTestRows(model.predictions));
        if (baselines.blended) {
            model.stored.putValue("linear/model", static_cast<int>(*baselines.blended));
            model.stored.putValue("linear/cost", baselines.cost);
            putMatrix(model.stored, "linear/dual", baselines.blendedDual);
            if (baselines.timelessDual.rows() > 0)
                putMatrix(model.stored, "linear/timeless_dual", baselines.timelessDual);
        }
        return std::move(model.stored);
    }

    [[nodiscard]] TrainingResult search(TrainingTask task, const Archive& checkpoint) const {
        if (run.isCrossValidated() && !guesser) {
            std::erase_if(task.split.train,
                          [&](int row) { return std::ranges::binary_search(task.split.validation, row); });
            task.linearScores = {}; // That model has seen the steering rows.
        }
        return train(task, control, trainingObserver(), job, checkpoint.arrays.empty() ? nullptr : &checkpoint);
    }

    void crossCheck(TrainedModel& model, const TrainingTask& task, BaselineData& rows, Baselines& baselines) const {
        if (!run.isCrossValidated() && !needsCrossCheck(task.split))
            return;
        const std::vector<Split> folds =
            run.isCrossValidated()
                ? rows.folds
                : foldsOf(Guesses{task.split.train}.trainingWith(task.split.validation), task.labels, task.copyGroups);
        const HeldOutScores scores =
            Retraining{rows, task, mixOf(model.stored), model.epoch, baselines.blended, baselines.cost, guesser}
                .scoresOn(folds, job);
        if (run.isCrossValidated()) {
            if (!guesser)
                refit(model, task, job);
            settleDecisions(model, task, scores, scores);
            // The first is the blended model.
            if (baselines.blended)
                baselines.predictions.front().second.validation = classesByMargin(scores.linear, task.labels);
        }
        addCrossCheck(model, task.labels, scores);
    }

    /// Where the run was given no test rows and set none aside, they are its validation rows.
    [[nodiscard]] const std::vector<ClassSet>& onTestRows(const HeldOutPredictions& predicted) const {
        return run.split.test == run.split.validation ? predicted.validation : predicted.test;
    }

    /// The only place that reads the labels of the test rows.
    void score(const TrainedModel& model, const Baselines& baselines) const {
        const Labels& labels = data.dataset->labels;
        const auto scored = [&](Reference reference, const HeldOutPredictions& predicted, double share) {
            const std::vector<int>& copies = data.splitHints.copyGroups;
            return ReferenceScores{reference, measureF1(labels, run.split.validation, predicted.validation, copies),
                                   measureF1(labels, run.split.test, onTestRows(predicted), copies), share};
        };
        const ReferenceScores whole = scored({}, model.predictions, 1);
        run.summary.scores = {model.epoch, whole.validation, whole.test};
        run.references = {scored(Reference::PathsAlone, model.predictionsOfPaths, 1 - model.linearShare)};
        for (const auto& [reference, predicted] : baselines.predictions)
            run.references.push_back(
                scored(reference, predicted, reference == baselines.blended ? model.linearShare : 0));
        std::ranges::sort(run.references, {}, &ReferenceScores::model);
    }

    [[nodiscard]] TrainingObserver trainingObserver() const {
        const auto onEpoch = [this](const EpochRecord& record) {
            writer.addEpoch(record);
            if (observer.onEpoch)
                observer.onEpoch(record);
        };
        const auto offerCheckpoint = [this, sinceLast = Stopwatch(), wait = observer.secondsBetweenCheckpoints](
                                         int epoch, const std::function<Archive()>& checkpoint) mutable {
            const bool suspends = observer.wantsSuspension && observer.wantsSuspension();
            if (sinceLast.seconds() < wait && !suspends)
                return;
            const Stopwatch saving;
            writer.saveCheckpoint(epoch, checkpoint(), job);
            if (suspends)
                throw Suspended();
            wait = std::max(observer.secondsBetweenCheckpoints, saving.seconds() / checkpointShare);
            sinceLast = {};
        };
        return {onEpoch, offerCheckpoint};
    }
};

RunRecord startRun(const Workspace& workspace, const PreparedData& plain, const RunSettings& settings,
                   TrainingControl& control, const RunObserver& observer, const Job& job, const Record& identity,
                   const RunRecord* original) {
    // A replay has the graph of its original, as it is.
    if (!original)
        planRun(plain, settings);
    RunRecord run{.summary = {identity}, .split = splitFor(plain, settings)};
    chooseDevice(settings.lts);
    std::optional<Enrichment> enrichment;
    if (!original)
        enrichment.emplace(workspace, plain, settings, job);
    const PreparedData& data = enrichment && enrichment->enriched ? *enrichment->enriched : plain;
    run.summary.task = settings.task;
    run.schema = schemaOfPaths(data, settings);
    if (settings.task == Task::LinkPrediction)
        linkSearchSpaceOf(run.schema, linkGraphOf(data, settings)->relation(), settings);
    run.candidates = original ? original->plannedCandidates() : certainCandidates(run.schema, settings);
    run.origin = original ? original->origin : std::nullopt;
    if (enrichment && enrichment->note)
        addNote(run, *enrichment->note);
    const std::shared_ptr<const LabelGuesser> guesser = planCrossValidation(data, settings, run, job);
    if (std::vector<int> rows = withoutSurplusCopies(run.split.train, data.splitHints.copyGroups);
        !run.isCrossValidated() && rows != run.split.train) {
        addNote(run, Text::tr("Training rows that are passed over as further copies of much-copied texts: {0}.")
                         .note(run.split.train.size() - rows.size()));
        run.learntRows = std::move(rows);
    }
    if (!data.sampledRows.empty() && settings.task == Task::Regression)
        addNote(run, Text::tr("This run has a sample of {0} of the {1} messages.")
                         .note(data.sampledRows.size(), data.source->size()));
    else if (!data.sampledRows.empty())
        addNote(run, Text::tr("The graph holds a sample of {0} of the {1} messages, on which the network was trained "
                              "and all scores were measured. The linear model, the baselines and the labels that "
                              "travel along paths use every training row.")
                         .note(data.sampledRows.size(), data.source->size()));
    run.summary.settings = QJsonDocument(toJson(settings)).toJson(QJsonDocument::Compact).toStdString();
    takeDevice(data, settings, run);
    if (original && original->summary.device != run.summary.device)
        addNote(run, Text::tr("Run {0} was trained on {1} and this one on {2}, so the replay cannot be exact.")
                         .note(original->summary.id, original->summary.device, run.summary.device));
    job.report(Text::tr("Storing the data set"));
    workspace.use([&](Database& database) {
        RunWriter writer(database, run, *data.source, data.fitted(), control.planned(), job);
        const auto keepReusables = [&] {
            if (enrichment)
                enrichment->keep(database, run.summary.data.dataset);
            keepGraph(database, plain, job);
        };
        Execution{data, settings, run, database, writer, control, observer, job, original, keepReusables, guesser.get()}
            .carryOut({});
    });
    return run;
}

} // namespace

RunRecord trainRun(const Workspace& workspace, const PreparedData& data, const RunSettings& settings,
                   TrainingControl& control, const RunObserver& observer, const Job& job, const Record& identity) {
    return startRun(workspace, data, settledFor(*data.source, settings), control, observer, job, identity, nullptr);
}

RunRecord replayRun(const Workspace& workspace, int64_t id, TrainingControl& control, const RunObserver& observer,
                    const Job& job, const std::string& device) {
    const LoadedRun loaded = loadedRun(workspace, id, job);
    const RunRecord& original = loaded.record;
    PlannedMoves moves = withMovesOf(original.history);
    if (original.summary.status == RecordStatus::Stopped && original.summary.scores)
        moves.lastEpoch = original.summary.epochsDone;
    control.plan(std::move(moves));
    control.ignoreUser();
    return startRun(workspace, *loaded.withoutForks, settingsOn(device, original.summary), control, observer, job,
                    {.name = Text::tr("Run {0} again").with(id)}, &original);
}

int searchEpochsOf(const RunRecord& run) {
    return static_cast<int>(std::ranges::count(run.history, false, &EpochRecord::isFinalFit));
}

RunRecord branchRun(const Workspace& workspace, int64_t id, const Branch& branch, TrainingControl& control,
                    const RunObserver& observer, const Job& job, const std::string& device) {
    LoadedRun loaded = loadedRun(workspace, id, job);
    RunRecord& original = loaded.record;
    const int searched = searchEpochsOf(original);
    const int shared = branch.epoch.value_or(searched);
    if (shared < 0 || shared > searched)
        throw InputError(Text::tr("Run {0} searched for {1} epochs, so it cannot branch after epoch {2}.")
                             .with(id, searched, shared));
    if (const int more = branch.searchEpochs.value_or(1); more < 1 || more > branchEpochsAtMost)
        throw InputError(Text::tr("A branch searches for 1 to {0} epochs.").with(branchEpochsAtMost));
    RunSettings settings = settingsOn(device, original.summary);
    LtsSettings& lts = settings.lts;
    const int planned = lts.epochs - finalEpochs(lts);
    if (const int more = branch.searchEpochs.value_or(shared == searched ? planned : 0); more > 0) {
        lts.patience = 0;
        for (lts.epochs = shared + more; lts.epochs - finalEpochs(lts) < shared + more;)
            ++lts.epochs;
    }
    original.origin = {id, shared};
    for (const EpochRecord& record : original.history)
        original.origin->validation.push_back(record.validation.primary);
    original.rewindTo(shared);
    PlannedMoves moves = withMovesOf(original.history);
    if (const Steering change = branch.change ? branch.change(original.schema) : Steering(); change != Steering())
        moves.byEpoch[shared + 1] = change;
    control.plan(std::move(moves));
    control.ignoreUser(shared);
    return startRun(workspace, *loaded.withoutForks, settings, control, observer, job,
                    {.name = Text::tr("Run {0} from epoch {1}").with(id, shared)}, &original);
}

RunRecord resumeRun(const Workspace& workspace, int64_t id, TrainingControl& control, const RunObserver& observer,
                    const Job& job, const std::string& device) {
    LoadedRun loaded = loadedRun(workspace, id, job);
    RunRecord run = std::move(loaded.record);
    const RunSettings settings = settingsOn(device, run.summary);
    const PreparedPointer& data = loaded.withoutForks;
    const std::string earlier = run.summary.device;
    takeDevice(*data, settings, run);
    if (run.summary.device != earlier)
        addNote(run, Text::tr("This run began on {0} and went on on {1}, so no replay of it can be exact.")
                         .note(earlier, run.summary.device));
    std::optional<LabelGuesser> guesser;
    if (run.hasGuesses())
        guesser.emplace(*data, settings, run, job);
    workspace.use([&](Database& database) {
        RunWriter writer(database, run);
        control.plan(loadMoves(database, id));
        Execution{
            *data, settings, run, database, writer, control, observer, job, nullptr, {}, guesser ? &*guesser : nullptr}
            .carryOut(database.loadArchive(resultOf(id, "checkpoint")));
    });
    return run;
}

} // namespace mps
