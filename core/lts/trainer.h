#pragma once

#include "core/base/job.h"
#include "core/lts/epoch_record.h"
#include "core/lts/task.h"

namespace mps {

/// Called on the training thread.
struct TrainingObserver {
    std::function<void(const EpochRecord&)> onEpoch;
    /// Called between epochs, with a function that makes a checkpoint, for use if one is due.
    std::function<void(int epoch, const std::function<Archive()>& checkpoint)> offerCheckpoint;
};

/// The epoch that validated best.
struct TrainedModel {
    int epoch = 0;
    std::vector<double> importance; ///< Of every candidate.
    std::vector<int> selected;
    Scores validation;
    std::vector<ClassSet> testPredictions;
    Archive stored; ///< All that predict() needs besides the task.
};

struct TrainingResult {
    std::optional<TrainedModel> model; ///< Absent where a stop came before the first epoch ended.
    bool wasStopped = false;
};

/// Learning To Sample. A stop is no error: it ends the run with the best model so far. With a checkpoint, the run
/// goes on from there exactly as it would have.
TrainingResult train(const TrainingTask& task, TrainingControl& control, const TrainingObserver& observer,
                     const Job& job, const Archive* checkpoint = nullptr);

std::vector<ClassSet> predict(const TrainingTask& task, const Archive& storedModel, const std::vector<int>& nodes);

} // namespace mps
