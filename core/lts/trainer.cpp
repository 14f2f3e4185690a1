#include "core/lts/trainer.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/lts/path_layout.h"
#include "core/lts/path_selection.h"
#include "core/lts/schedule.h"
#include "core/lts/search_state.h"

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

class Trainer {
public:
    Trainer(const TrainingTask& task, TrainingControl& control, const Job& job)
        : task_(task), settings_(task.settings), control_(control), job_(job), learner_(task, job.stop),
          state_(task.candidates.size(), settings_) {}

    [[nodiscard]] Archive checkpoint() const {
        Archive archive;
        archive.putSection("search", state_.toArchive());
        archive.putSection("network", learner_.state());
        return archive;
    }

    void restore(const Archive& archive) {
        state_.restore(archive.section("search"));
        learner_.restore(archive.section("network"));
    }

    [[nodiscard]] bool isDone() const {
        if (state_.finalSet.empty())
            return isSearchOver() && finalEpochs(settings_) == 0;
        return state_.epochsDone - state_.searchEpochs >= finalEpochs(settings_) || isOutOfPatience();
    }

    EpochRecord runEpoch() {
        if (control_.stopsAfter(state_.epochsDone))
            throw Cancelled();
        pause();
        pausedSeconds_ = 0;
        const Stopwatch stopwatch;
        if (state_.finalSet.empty() && isSearchOver())
            chooseFinalSet();
        EpochRecord record = beginEpoch();
        if (record.isFinalFit)
            fitFinalSet(record);
        else
            search(record);
        record.importance = state_.scoreboard.importance();

        const std::vector<int> paths =
            record.isFinalFit ? state_.finalSet : topUsablePaths(task_, record.importance, settings_.sampledPaths);
        const Evaluation evaluation = learner_.validate(mixByImportance(paths, record.importance));
        const bool isBest = state_.bestEpoch <= state_.searchEpochs || evaluation.isBetterThan(state_.best);
        if (isBest) {
            state_.bestEpoch = record.epoch;
            state_.best = evaluation;
        }
        if (isBest || isAsGoodAndLater(evaluation)) {
            learner_.keep(paths);
            state_.keptEpoch = record.epoch;
            state_.keptPaths = paths;
            state_.keptScoreboard = state_.scoreboard;
        }
        state_.epochsDone = record.epoch;
        record.validation = evaluation.scores;
        record.seconds = stopwatch.seconds() - pausedSeconds_;
        return record;
    }

    std::optional<TrainedModel> finish() {
        if (state_.bestEpoch == 0)
            return std::nullopt;
        learner_.rewind();
        TrainedModel model =
            describeModel(task_, learner_, mixByImportance(state_.keptPaths, state_.keptScoreboard.importance()),
                          state_.keptScoreboard);
        model.epoch = state_.keptEpoch;
        return model;
    }

private:
    [[nodiscard]] bool isOutOfPatience() const {
        return settings_.patience > 0 && state_.epochsDone - state_.bestEpoch >= settings_.patience;
    }

    [[nodiscard]] bool isSearchOver() const {
        return state_.epochsDone >= settings_.epochs - finalEpochs(settings_) || isOutOfPatience();
    }

    /// The final fit competes with itself only. Its later epochs are the more settled, so one is passed over only
    /// where it validates worse than the best by more than a standard error.
    [[nodiscard]] bool isAsGoodAndLater(const Evaluation& evaluation) const {
        if (state_.finalSet.empty())
            return false;
        const double best = state_.best.scores.microF1;
        const auto rows = static_cast<double>(learner_.steeringRows().size());
        return evaluation.scores.microF1 >= best - std::sqrt((best * (1 - best) + 1 / rows) / rows);
    }

    void pause() {
        pausedSeconds_ += control_.waitWhilePaused(job_.stop);
        job_.throwIfStopped();
    }

    EpochRecord beginEpoch() {
        const bool isFinalFit = !state_.finalSet.empty();
        const Steering steering = isFinalFit ? Steering() : control_.takeSteering(state_.epochsDone + 1);
        state_.gamma = steering.gamma.value_or(state_.gamma);
        if (steering.epsilon)
            state_.epsilon = {*steering.epsilon, state_.epsilon.beta, state_.epochsDone};
        return {.epoch = state_.epochsDone + 1,
                .gamma = state_.gamma,
                .epsilon = state_.epsilon.at(state_.epochsDone),
                .steering = steering,
                .isFinalFit = isFinalFit};
    }

    void search(EpochRecord& record) {
        const std::vector<double> drawWeights = state_.scoreboard.drawWeights();
        const auto draw = [&] {
            const Draw drawn =
                samplePaths(settings_.sampler, drawWeights, settings_.sampledPaths, record.epsilon, state_.random);
            const std::vector<int> paths = withPinned(task_, drawn.paths, settings_.sampledPaths);
            record.explored = record.explored || drawn.explored;
            for (const int path : paths)
                if (std::ranges::count(record.sampled, path) == 0)
                    record.sampled.push_back(path);
            return mixByImportance(paths, drawWeights);
        };
        PathMix mix;
        const double draws = drawsPerEpoch();
        double drawsDone = 0;
        passOverRows(searchRows(), [&](std::span<const int> nodes, double shareDone) {
            if (shareDone * draws >= drawsDone) {
                mix = draw();
                ++drawsDone;
            }
            learner_.trainBatch(mix, nodes, {1, settings_.aloneShare}, state_.random);
        });

        std::vector<Trial> trials =
            closeEpoch(withTopPaths(task_, state_.scoreboard.forecast(record.sampled, state_.gamma)), record);
        for (const Trial& trial : trials)
            record.accuracyAlone.push_back(trial.accuracy);
        state_.scoreboard.update(record.sampled, std::move(trials), state_.gamma);
    }

    /// Where the candidates' features outgrow their budget, a draw at every batch would compute them again and again.
    /// Then each draw lasts for a stretch of batches, and each path comes about once an epoch.
    [[nodiscard]] double drawsPerEpoch() const {
        if (!settings_.drawsEachBatch)
            return 1;
        const PathLayout layout{task_.graph.schema(), settings_, task_.labels.classes.size()};
        if (layout.shareInBudget(task_.candidates) == 1)
            return static_cast<double>(task_.split.train.size());
        return std::max(4.0, std::ceil(static_cast<double>(task_.candidates.size()) / settings_.sampledPaths));
    }

    std::vector<Trial> closeEpoch(const MixForecast& forecast, EpochRecord& record) {
        EpochReport report = learner_.closeEpoch(forecast);
        if (!std::isfinite(report.trainingLoss))
            throw InputError(Text::tr("Training diverged in epoch {0}. Lower the learning rate, or scale the features.")
                                 .with(record.epoch));
        record.trainingLoss = report.trainingLoss;
        return std::move(report.trials);
    }

    void chooseFinalSet() {
        const std::vector<double> importance = state_.scoreboard.importance();
        state_.finalSet = selectGreedily(task_, importance, [&](const std::vector<std::vector<int>>& sets) {
            pause();
            std::vector<PathMix> mixes;
            mixes.reserve(sets.size());
            for (const std::vector<int>& paths : sets)
                mixes.push_back(mixByImportance(paths, importance));
            return learner_.validationLosses(mixes);
        });
        state_.searchEpochs = state_.epochsDone;
    }

    /// The learning rate falls in a straight line to zero.
    void fitFinalSet(EpochRecord& record) {
        const PathMix mix = mixByImportance(state_.finalSet, state_.scoreboard.importance());
        record.sampled = mix.paths;
        passOverRows(task_.split.train, [&](std::span<const int> nodes, double shareDone) {
            const double progress = (state_.epochsDone - state_.searchEpochs + shareDone) / finalEpochs(settings_);
            learner_.trainBatch(mix, nodes, {1 - progress, 0}, state_.random);
        });
        MixForecast forecast = state_.scoreboard.forecast({}, state_.gamma);
        forecast.certain = mix.paths;
        closeEpoch(forecast, record);
    }

    /// A search that a final fit follows has only to rank the paths, so of many rows each of its epochs takes half.
    std::vector<int> searchRows() {
        std::vector<int> rows = task_.split.train;
        const size_t rowsInSearchEpoch = std::max<size_t>(12'288, rows.size() / 2);
        if (rows.size() > rowsInSearchEpoch && settings_.drawsEachBatch && finalEpochs(settings_) > 0) {
            state_.random.shuffle(rows);
            rows.resize(rowsInSearchEpoch);
        }
        return rows;
    }

    void passOverRows(const std::vector<int>& rows, const BatchUse& trainBatch) {
        mps::passOverRows(rows, settings_.batchSize, state_.random, [&](std::span<const int> nodes, double shareDone) {
            pause();
            trainBatch(nodes, shareDone);
        });
    }

    const TrainingTask& task_;
    const LtsSettings& settings_;
    TrainingControl& control_;
    const Job& job_;
    Learner learner_;
    SearchState state_;
    double pausedSeconds_ = 0;
};

} // namespace

TrainingResult train(const TrainingTask& task, TrainingControl& control, const TrainingObserver& observer,
                     const Job& job, const Archive* checkpoint) {
    Trainer trainer(task, control, job);
    if (checkpoint)
        trainer.restore(*checkpoint);
    bool wasStopped = false;
    try {
        while (!trainer.isDone()) {
            const EpochRecord record = trainer.runEpoch();
            if (observer.onEpoch)
                observer.onEpoch(record);
            if (observer.offerCheckpoint && !trainer.isDone() && !job.stop.stop_requested())
                observer.offerCheckpoint(record.epoch, [&] { return trainer.checkpoint(); });
        }
    } catch (const Cancelled&) {
        wasStopped = true;
    }
    return {trainer.finish(), wasStopped};
}

} // namespace mps
