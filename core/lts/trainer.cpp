#include "core/lts/trainer.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/lts/learner.h"
#include "core/lts/sampler.h"

namespace mps {
namespace {

/// All that changes from epoch to epoch, outside the network.
struct SearchState {
    int epochsDone = 0;
    double gamma = 0;
    EpsilonSchedule epsilon;
    Random random;
    std::vector<double> importance;
    int bestEpoch = 0;
    Evaluation best;
    std::vector<double> bestImportance;
};

Archive toArchive(const SearchState& state) {
    Archive archive;
    archive.put("epochs", std::vector{state.epochsDone, state.epsilon.startEpoch, state.bestEpoch});
    archive.put("steering", std::vector{state.gamma, state.epsilon.start, state.epsilon.beta});
    archive.put("best", std::vector{state.best.scores.microF1, state.best.scores.macroF1, state.best.loss});
    archive.putValue("random", state.random.state());
    archive.put("importance", state.importance);
    archive.put("best_importance", state.bestImportance);
    return archive;
}

SearchState searchStateFromArchive(const Archive& archive) {
    const auto epochs = archive.get<int>("epochs");
    const auto steering = archive.get<double>("steering");
    const auto best = archive.get<double>("best");
    return {epochs.at(0),
            steering.at(0),
            {steering.at(1), steering.at(2), epochs.at(1)},
            Random(archive.value<uint64_t>("random")),
            archive.get<double>("importance"),
            epochs.at(2),
            {{best.at(0), best.at(1)}, best.at(2)},
            archive.get<double>("best_importance")};
}

class Trainer {
public:
    Trainer(const TrainingTask& task, TrainingControl& control, const Job& job)
        : task_(task), settings_(task.settings), control_(control), job_(job), learner_(task, job.stop),
          state_{.gamma = settings_.gamma,
                 .epsilon = EpsilonSchedule::of(settings_),
                 .random = Random::stream(settings_.seed, 2),
                 .importance = normalise(std::vector<double>(task.candidates.size(), 1), Normalisation::L1)} {}

    [[nodiscard]] Archive checkpoint() const {
        Archive archive;
        archive.putSection("search", toArchive(state_));
        archive.putSection("network", learner_.state());
        return archive;
    }

    void restore(const Archive& archive) {
        state_ = searchStateFromArchive(archive.section("search"));
        learner_.restore(archive.section("network"));
    }

    [[nodiscard]] bool isDone() const {
        return state_.epochsDone >= settings_.epochs ||
               (settings_.patience > 0 && state_.epochsDone - state_.bestEpoch >= settings_.patience);
    }

    EpochRecord runEpoch() {
        pause();
        pausedSeconds_ = 0;
        const Stopwatch stopwatch;
        EpochRecord record = beginEpoch();
        const Draw draw =
            samplePaths(settings_.sampler, state_.importance, settings_.sampledPaths, record.epsilon, state_.random);
        record.sampled = draw.paths;
        record.explored = draw.explored;
        record.trainingLoss = fit(mixByImportance(draw.paths, state_.importance));

        // Equation 12. With one label a row, micro F1 is accuracy.
        for (const int path : draw.paths)
            record.accuracyAlone.push_back(learner_.validate({{path}, {1}}).scores.microF1);
        record.importance = normalise(addAccuracy(state_.importance, state_.gamma, draw.paths, record.accuracyAlone),
                                      settings_.normalisation);

        const PathMix top = topMix(record.importance);
        const Evaluation evaluation = learner_.validate(top);
        if (state_.bestEpoch == 0 || evaluation.isBetterThan(state_.best)) {
            learner_.keep(top.paths);
            state_.bestEpoch = record.epoch;
            state_.best = evaluation;
            state_.bestImportance = record.importance;
        }
        state_.importance = record.importance;
        state_.epochsDone = record.epoch;
        record.validation = evaluation.scores;
        record.seconds = stopwatch.seconds() - pausedSeconds_;
        return record;
    }

    std::optional<TrainedModel> finish() {
        if (state_.bestEpoch == 0)
            return std::nullopt;
        learner_.rewind();
        const PathMix mix = topMix(state_.bestImportance);
        TrainedModel model{state_.bestEpoch, state_.bestImportance, mix.paths, state_.best.scores,
                           learner_.predict(mix, task_.split.test)};
        model.stored.putSection("weights", learner_.keptWeights());
        model.stored.put("paths", mix.paths);
        model.stored.put("path_weights", mix.weights);
        return model;
    }

private:
    void pause() {
        pausedSeconds_ += control_.waitWhilePaused(job_.stop);
        job_.throwIfStopped();
    }

    EpochRecord beginEpoch() {
        const Steering steering = control_.takeSteering();
        state_.gamma = steering.gamma.value_or(state_.gamma);
        if (steering.epsilon)
            state_.epsilon = {*steering.epsilon, state_.epsilon.beta, state_.epochsDone};
        return {.epoch = state_.epochsDone + 1,
                .gamma = state_.gamma,
                .epsilon = state_.epsilon.at(state_.epochsDone),
                .steering = steering};
    }

    /// One pass over the training rows, in batches of equal size: a tiny last one would upset BatchNorm.
    double fit(const PathMix& mix) {
        std::vector<int> order = task_.split.train;
        state_.random.shuffle(order);
        const size_t batches =
            std::min((order.size() + settings_.batchSize - 1) / settings_.batchSize, order.size() / 2);
        for (size_t batch = 0; batch < batches; ++batch) {
            pause();
            const size_t first = order.size() * batch / batches;
            const size_t end = order.size() * (batch + 1) / batches;
            learner_.trainBatch(mix, std::span(order).subspan(first, end - first), state_.random);
        }
        const double loss = learner_.takeTrainingLoss();
        if (!std::isfinite(loss))
            throw InputError(Text::tr("Training diverged in epoch {0}. Lower the learning rate, or scale the features.")
                                 .with(state_.epochsDone + 1));
        return loss;
    }

    [[nodiscard]] PathMix topMix(const std::vector<double>& importance) const {
        return mixByImportance(topPaths(importance, settings_.sampledPaths), importance);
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

std::vector<ClassSet> predict(const TrainingTask& task, const Archive& storedModel, const std::vector<int>& nodes) {
    Learner learner(task, {});
    learner.loadWeights(storedModel.section("weights"));
    return learner.predict({storedModel.get<int>("paths"), storedModel.get<double>("path_weights")}, nodes);
}

} // namespace mps
