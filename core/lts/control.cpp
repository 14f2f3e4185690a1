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

void TrainingControl::plan(PlannedMoves moves) {
    const std::scoped_lock lock(mutex_);
    planned_ = std::move(moves);
}

PlannedMoves TrainingControl::planned() {
    const std::scoped_lock lock(mutex_);
    return planned_;
}

void TrainingControl::ignoreUser() {
    const std::scoped_lock lock(mutex_);
    ignoresUser_ = true;
}

Steering TrainingControl::takeSteering(int epoch) {
    const std::scoped_lock lock(mutex_);
    const Steering asked = ignoresUser_ ? Steering() : std::exchange(pending_, {});
    const Steering due = planned_.byEpoch.contains(epoch) ? planned_.byEpoch.at(epoch) : Steering();
    return {asked.gamma ? asked.gamma : due.gamma, asked.epsilon ? asked.epsilon : due.epsilon};
}

bool TrainingControl::stopsAfter(int epoch) {
    const std::scoped_lock lock(mutex_);
    return planned_.lastEpoch && epoch >= *planned_.lastEpoch;
}

double TrainingControl::waitWhilePaused(const std::stop_token& stop) {
    const Stopwatch waiting;
    std::unique_lock lock(mutex_);
    resumed_.wait(lock, stop, [this] { return !paused_; });
    return waiting.seconds();
}

} // namespace mps
