#pragma once

#include "core/base/job.h"
#include "core/lts/epoch_record.h"
#include "core/lts/trained_model.h"

namespace mps {

/// Called on the training thread.
struct TrainingObserver {
    std::function<void(const EpochRecord&)> onEpoch;
    /// Called between epochs, with a function that makes a checkpoint, for use if one is due.
    std::function<void(int epoch, const std::function<Archive()>& checkpoint)> offerCheckpoint;
};

struct TrainingResult {
    std::optional<TrainedModel> model; ///< Absent where a stop came before the first epoch ended.
    bool wasStopped = false;
    Graph graph; ///< The task's, with the forks that were found.
};

/// Learning To Sample. A stop is no error: it ends the run with the best model so far. With a checkpoint, the run
/// goes on from there exactly as it would have; the task must then have the candidates and forks found until there.
/// The paths that the epochs' records have found follow the task's candidates.
TrainingResult train(const TrainingTask& task, TrainingControl& control, const TrainingObserver& observer,
                     const Job& job, const Archive* checkpoint = nullptr);

} // namespace mps
