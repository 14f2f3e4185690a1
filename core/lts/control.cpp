#include "core/lts/control.h"

#include "core/base/stopwatch.h"

#include <utility>

namespace mps {

void TrainingControl::setGamma(double gamma) {
    const std::scoped_lock lock(mutex_);
    pending_.gamma = gamma;
}

void TrainingControl::setEpsilon(double epsilon) {
    const std::scoped_lock lock(mutex_);
    pending_.epsilon = epsilon;
}

void TrainingControl::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    resumed_.notify_all();
}

void TrainingControl::replay(std::map<int, Steering> changes, std::optional<int> lastEpoch) {
    const std::scoped_lock lock(mutex_);
    replayed_ = std::move(changes);
    lastEpoch_ = lastEpoch;
}

Steering TrainingControl::takeSteering(int epoch) {
    const std::scoped_lock lock(mutex_);
    return replayed_ ? (*replayed_)[epoch] : std::exchange(pending_, {});
}

bool TrainingControl::stopsAfter(int epoch) {
    const std::scoped_lock lock(mutex_);
    return lastEpoch_ && epoch >= *lastEpoch_;
}

double TrainingControl::waitWhilePaused(const std::stop_token& stop) {
    const Stopwatch waiting;
    std::unique_lock lock(mutex_);
    resumed_.wait(lock, stop, [this] { return !paused_; });
    return waiting.seconds();
}

} // namespace mps
