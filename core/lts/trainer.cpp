#include "core/lts/trainer.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/lts/path_layout.h"
#include "core/lts/path_selection.h"
#include "core/lts/scalar/scalar_learner.h"
#include "core/lts/schedule.h"
#include "core/lts/search/probe.h"
#include "core/lts/search/tree_search.h"
#include "core/lts/search_state.h"

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

class Trainer {
public:
    Trainer(TrainingTask task, TrainingControl& control, const Job& job)
        : task_(std::move(task)), settings_(task_.settings), control_(control), job_(job),
          learner_(task_.scalar ? scalarLearner(task_) : std::make_unique<Learner>(task_, job.stop)),
          state_(task_.candidates.size(), settings_) {
        if (settings_.searchesTree())
            tree_.emplace(task_, task_.scalar ? task_.scalar->makeJudge() : std::make_unique<Probe>(task_, job.stop),
                          [this] { pause(); });
    }

    [[nodiscard]] Archive checkpoint() const {
        Archive archive;
        archive.putSection("search", state_.toArchive());
        archive.putSection("network", learner_->state());
        archive.put("pinned", task_.pinned);
        archive.put("banned", task_.banned);
        if (tree_)
            archive.putSection("tree", tree_->toArchive());
        return archive;
    }

    void restore(const Archive& archive) {
        state_.restore(archive.section("search"));
        learner_->restore(archive.section("network"));
        if (archive.contains("pinned")) {
            task_.pinned = archive.get<int>("pinned");
            task_.banned = archive.get<int>("banned");
        }
        if (tree_)
            tree_->restore(archive.section("tree"));
    }

    [[nodiscard]] const Graph& graph() const { return task_.graph; }

    [[nodiscard]] bool isDone() const {
        if (state_.finalSet.empty())
            return isSearchOver() && finalEpochs(settings_) == 0;
        return state_.epochsDone - state_.searchEpochs >= finalEpochs(settings_) || isOutOfPatience();
    }

    EpochRecord runEpoch() {
        if (control_.stopsAfter(state_.epochsDone))
            throw Cancelled();
        const bool isSearch = state_.finalSet.empty() && !isSearchOver();
        const Steering steering = control_.beginEpoch(state_.epochsDone + 1, isSearch, job_.stop);
        job_.throwIfStopped();
        pausedSeconds_ = 0;
        const Stopwatch stopwatch;
        if (state_.finalSet.empty() && !isSearch)
            chooseFinalSet();
        EpochRecord record = beginEpoch(steering);
        if (record.isFinalFit)
            fitFinalSet(record);
        else if (tree_)
            searchTree(*tree_, record);
        else
            searchList(record);
        record.importance = tree_ ? tree_->importance() : state_.scoreboard.importance();

        const std::vector<int> paths = record.isFinalFit ? state_.finalSet
                                       : tree_ ? tree_->pathsInUse()
                                               : topUsablePaths(task_, record.importance, settings_.sampledPaths);
        const Evaluation evaluation = learner_->validate(mixOf(paths, state_.scoreboard));
        // A model from before a pin or a ban is not what the user asked for.
        const bool isBest =
            state_.bestEpoch <= state_.searchEpochs || !steering.paths.empty() || evaluation.isBetterThan(state_.best);
        if (isBest) {
            state_.bestEpoch = record.epoch;
            state_.best = evaluation;
        }
        if (isBest || isAsGoodAndLater(evaluation)) {
            learner_->keep(paths);
            state_.keptEpoch = record.epoch;
            state_.keptPaths = paths;
            state_.keptScoreboard = state_.scoreboard;
        }
        state_.epochsDone = record.epoch;
        recordedCandidates_ = task_.candidates.size();
        record.validation = evaluation.scores;
        record.seconds = stopwatch.seconds() - pausedSeconds_;
        return record;
    }

    std::optional<TrainedModel> finish() {
        if (state_.bestEpoch == 0)
            return std::nullopt;
        learner_->rewind();
        state_.keptScoreboard.growTo(task_.candidates.size());
        std::vector<RankedPath> ranking =
            tree_ ? tree_->ranking(state_.keptPaths) : state_.keptScoreboard.ranking(state_.keptPaths);
        // A stop may have cut an epoch short, and what that found is in no record.
        std::erase_if(ranking, [&](const RankedPath& path) {
            return std::cmp_greater_equal(path.candidate, recordedCandidates_);
        });
        TrainedModel model = learner_->describe(mixOf(state_.keptPaths, state_.keptScoreboard), ranking);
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
        const double best = state_.best.scores.primary;
        const auto rows = static_cast<double>(learner_->steeringRows().size());
        return evaluation.scores.primary >= best - std::sqrt((best * (1 - best) + 1 / rows) / rows);
    }

    void pause() {
        pausedSeconds_ += control_.waitWhilePaused(job_.stop);
        job_.throwIfStopped();
    }

    /// The paths of a tree count alike, as their importances are far apart by design.
    [[nodiscard]] PathMix mixOf(const std::vector<int>& paths, const Scoreboard& scoreboard) const {
        return mixByImportance(paths, tree_ ? std::vector<double>(task_.candidates.size()) : scoreboard.importance());
    }

    void follow(const PathMove& move, EpochRecord& record) {
        if (task_.space.endType && endType(task_.graph.schema(), move.path) != task_.space.endType)
            return;
        const auto path = static_cast<int>(std::ranges::find(task_.candidates, move.path) - task_.candidates.begin());
        if (path == std::ssize(task_.candidates)) {
            task_.candidates.push_back(move.path);
            record.found.push_back({move.path});
        }
        std::erase(task_.pinned, path);
        std::erase(task_.banned, path);
        if (move.kind == PathMove::Kind::Pin)
            task_.pinned.push_back(path);
        // One path must be left to train on.
        if (move.kind == PathMove::Kind::Ban && task_.banned.size() + 1 < task_.candidates.size())
            task_.banned.push_back(path);
    }

    EpochRecord beginEpoch(const Steering& steering) {
        state_.gamma = steering.gamma.value_or(state_.gamma);
        if (steering.epsilon)
            state_.epsilon = {*steering.epsilon, state_.epsilon.beta, state_.epochsDone};
        EpochRecord record{.epoch = state_.epochsDone + 1,
                           .gamma = state_.gamma,
                           .epsilon = state_.epsilon.at(state_.epochsDone),
                           .steering = steering,
                           .isFinalFit = !state_.finalSet.empty()};
        for (const PathMove& move : steering.paths)
            follow(move, record);
        return record;
    }

    void searchTree(TreeSearch& tree, EpochRecord& record) {
        tree.runEpoch(record, state_.random);
        const PathMix mix = mixOf(record.inUse, state_.scoreboard);
        passOverRows(searchRows(), [&](std::span<const int> nodes, double) {
            learner_->trainBatch(mix, nodes, {1, settings_.aloneShare}, state_.random);
        });
        closeEpoch(forecastOf(mix), record);
    }

    void searchList(EpochRecord& record) {
        state_.scoreboard.growTo(task_.candidates.size());
        const std::vector<double> drawWeights = state_.scoreboard.drawWeights();
        const auto draw = [&] {
            const int count = settings_.sampledPaths + static_cast<int>(task_.banned.size());
            Draw drawn = samplePaths(settings_.sampler, drawWeights, count, record.epsilon, state_.random);
            std::erase_if(drawn.paths, [&](int path) { return isBanned(task_, path); });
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
            learner_->trainBatch(mix, nodes, {1, settings_.aloneShare}, state_.random);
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

    /// Of an epoch that tries no path alone.
    [[nodiscard]] MixForecast forecastOf(const PathMix& mix) const {
        MixForecast forecast = tree_ ? MixForecast{.bases = std::vector(task_.candidates.size(), 1.0)}
                                     : state_.scoreboard.forecast({}, state_.gamma);
        forecast.certain = mix.paths;
        return forecast;
    }

    std::vector<Trial> closeEpoch(const MixForecast& forecast, EpochRecord& record) {
        EpochReport report = learner_->closeEpoch(forecast);
        if (!std::isfinite(report.trainingLoss))
            throw InputError(Text::tr("Training diverged in epoch {0}. Lower the learning rate, or scale the features.")
                                 .with(record.epoch));
        record.trainingLoss = report.trainingLoss;
        return std::move(report.trials);
    }

    void chooseFinalSet() {
        if (tree_)
            tree_->settle();
        state_.finalSet = tree_ ? tree_->pathsInUse() : selectByNetwork();
        state_.searchEpochs = state_.epochsDone;
    }

    std::vector<int> selectByNetwork() {
        const std::vector<double> importance = state_.scoreboard.importance();
        return selectGreedily(task_, importance, [&](const std::vector<std::vector<int>>& sets) {
            pause();
            std::vector<PathMix> mixes;
            mixes.reserve(sets.size());
            for (const std::vector<int>& paths : sets)
                mixes.push_back(mixByImportance(paths, importance));
            return learner_->validationLosses(mixes);
        });
    }

    /// The learning rate falls in a straight line to zero.
    void fitFinalSet(EpochRecord& record) {
        const PathMix mix = mixOf(state_.finalSet, state_.scoreboard);
        record.sampled = mix.paths;
        passOverRows(task_.split.train, [&](std::span<const int> nodes, double shareDone) {
            const double progress = (state_.epochsDone - state_.searchEpochs + shareDone) / finalEpochs(settings_);
            learner_->trainBatch(mix, nodes, {1 - progress, 0}, state_.random);
        });
        closeEpoch(forecastOf(mix), record);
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

    TrainingTask task_; ///< It gains the paths that are found, and follows the user's moves.
    const LtsSettings& settings_;
    TrainingControl& control_;
    const Job& job_;
    std::unique_ptr<Fitter> learner_;
    SearchState state_;
    std::optional<TreeSearch> tree_;
    size_t recordedCandidates_ = task_.candidates.size();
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
    return {trainer.finish(), wasStopped, trainer.graph()};
}

} // namespace mps
