#include "core/lts/control.h"

#include "core/base/stopwatch.h"

#include <utility>

namespace mps {

void Steering::add(const Steering& later) {
    gamma = later.gamma ? later.gamma : gamma;
    epsilon = later.epsilon ? later.epsilon : epsilon;
    paths.insert(paths.end(), later.paths.begin(), later.paths.end());
}

void TrainingControl::steer(const Steering& change) {
    const std::scoped_lock lock(mutex_);
    pending_.add(change);
}

void TrainingControl::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    wantsStep_ = false;
    changed_.notify_all();
}

void TrainingControl::step() {
    const std::scoped_lock lock(mutex_);
    wantsStep_ = paused_;
    changed_.notify_all();
}

void TrainingControl::setPace(std::chrono::milliseconds pace) {
    const std::scoped_lock lock(mutex_);
    pace_ = pace;
    changed_.notify_all();
}

void TrainingControl::plan(PlannedMoves moves) {
    const std::scoped_lock lock(mutex_);
    planned_ = std::move(moves);
}

PlannedMoves TrainingControl::planned() {
    const std::scoped_lock lock(mutex_);
    return planned_;
}

void TrainingControl::ignoreUser(int lastEpoch) {
    const std::scoped_lock lock(mutex_);
    ignoresUserUntil_ = lastEpoch;
}

Steering TrainingControl::beginEpoch(int epoch, bool isSearch, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    // A branch hurries through the epochs that it shares with its origin.
    isPassing_ = epoch <= ignoresUserUntil_ && ignoresUserUntil_ != INT_MAX;
    for (auto pace = pace_ * 0; isSearch && !isPassing_ && pace != pace_;) {
        pace = pace_;
        changed_.wait_until(lock, stop, lastStart_ + pace, [&] { return paused_ || pace != pace_; });
    }
    lock.unlock();
    waitWhilePaused(stop);
    lock.lock();
    lastStart_ = std::chrono::steady_clock::now();
    Steering steering = planned_.byEpoch.contains(epoch) ? planned_.byEpoch.at(epoch) : Steering();
    if (epoch > ignoresUserUntil_)
        steering.add(std::exchange(pending_, {}));
    return isSearch ? steering : Steering();
}

bool TrainingControl::stopsAfter(int epoch) {
    const std::scoped_lock lock(mutex_);
    return planned_.lastEpoch && epoch >= *planned_.lastEpoch;
}

double TrainingControl::waitWhilePaused(const std::stop_token& stop) {
    const Stopwatch waiting;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return !paused_ || isPassing_ || wantsStep_; });
    isPassing_ = isPassing_ || std::exchange(wantsStep_, false);
    return waiting.seconds();
}

} // namespace mps
