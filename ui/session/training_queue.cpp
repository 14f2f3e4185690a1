#include "ui/session/training_queue.h"

#include "core/settings/setting.h"
#include "core/workflows/devices.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/sweeps/sweep.h"
#include "ui/session/session.h"

namespace mps {

namespace {

/// A run from another machine may name a device that this one lacks. Its notes then say what was taken.
auto onAnyDevice(decltype(resumeRun)* goOn, const Workspace& workspace, const RunSummary& run) {
    return [=](TrainingControl& control, const RunObserver& observer, const Job& job) {
        return goOn(workspace, run.id, control, observer, job,
                    deviceOrAutomatic(settingsFromJson(run.settings).lts.device));
    };
}

} // namespace

TrainingQueue::TrainingQueue(Session& session) : session_(session) {
    connect(&runner_, &JobRunner::progressed, this, &TrainingQueue::progressed);
    connect(&runner_, &JobRunner::failed, this, &TrainingQueue::failed);
    connect(this, &TrainingQueue::failed, &session, &Session::failed);
    connect(this, &TrainingQueue::stored, &session, &Session::runsChanged);
    connect(&runner_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            return;
        Q_EMIT session_.runsChanged();
        if (queue_.empty())
            setState(State::Idle);
        else
            launchNext();
    });
}

void TrainingQueue::start(bool isPaused) {
    if (!session_.data())
        return;
    enqueue({session_.settings(),
             [workspace = session_.workspace(), data = session_.data(),
              settings = session_.settings()](TrainingControl& control, const RunObserver& observer, const Job& job) {
                 const PreparedPointer suitable =
                     data->suits(settings.graph) ? data : prepareOrReuse(workspace, data->source, settings.graph, job);
                 return trainRun(workspace, *suitable, settings, control, observer, job);
             },
             true, isPaused});
}

void TrainingQueue::branch(const RunSummary& original, const Branch& branch, bool isPaused) {
    const RunSettings settings = settingsFromJson(original.settings);
    enqueue({settings,
             [workspace = session_.workspace(), id = original.id, branch,
              device = settings.lts.device](TrainingControl& control, const RunObserver& observer, const Job& job) {
                 return branchRun(workspace, id, branch, control, observer, job, deviceOrAutomatic(device));
             },
             true, isPaused});
}

void TrainingQueue::resume(const RunSummary& interrupted) {
    enqueue({settingsFromJson(interrupted.settings), onAnyDevice(resumeRun, session_.workspace(), interrupted),
             interrupted.place.sweep == 0});
}

void TrainingQueue::replay(const RunSummary& original) {
    enqueue({settingsFromJson(original.settings), onAnyDevice(replayRun, session_.workspace(), original), false});
}

void TrainingQueue::continueSweep(int64_t sweep) {
    enqueue({session_.settings(),
             [workspace = session_.workspace(), sweep](TrainingControl& control, const RunObserver& observer,
                                                       const Job& job) -> std::optional<RunRecord> {
                 int64_t last = 0;
                 const auto onStart = [&](const RunRecord& run) {
                     last = run.summary.id;
                     observer.onStart(run);
                 };
                 runSweep(workspace, sweep, std::nullopt, control, {onStart, observer.onEpoch}, job);
                 return last == 0 ? std::nullopt : std::optional(storedRun(workspace, last));
             },
             false});
}

void TrainingQueue::enqueue(Item item) {
    const bool isSteered = item.takesSteering;
    queue_.push_back(std::move(item));
    if (state_ != State::Idle) {
        Q_EMIT session_.succeeded(tr("Added to the queue. Waiting: %1").arg(queue_.size()));
        Q_EMIT stateChanged();
        return;
    }
    launchNext();
    if (isSteered)
        Q_EMIT startedByUser();
}

void TrainingQueue::clearQueue() {
    queue_.clear();
    Q_EMIT stateChanged();
}

void TrainingQueue::launchNext() {
    Item item = std::move(queue_.front());
    queue_.pop_front();
    settings_ = item.settings;
    takesSteering_ = item.takesSteering;
    control_ = std::make_shared<TrainingControl>();
    control_->setPaused(item.isPaused);
    setPace(pace_);
    const auto onStart = [this](const RunRecord& run) {
        runner_.post([this, run] {
            settings_ = settingsFromJson(run.summary.settings);
            Q_EMIT stored(run);
        });
    };
    const RunObserver observer{
        onStart, [this](const EpochRecord& record) { runner_.post([this, record] { Q_EMIT epochDone(record); }); }};
    runner_.start([work = std::move(item.work), control = control_,
                   observer](const Job& job) { return work(*control, observer, job); },
                  [this](const std::optional<RunRecord>& run) {
                      if (run)
                          Q_EMIT ended(*run);
                  });
    Q_EMIT began();
    setState(item.isPaused ? State::Paused : State::Running);
}

void TrainingQueue::step() {
    if (state_ == State::Paused)
        control_->step();
}

void TrainingQueue::setPace(std::chrono::milliseconds pace) {
    pace_ = pace;
    if (control_ && takesSteering_)
        control_->setPace(pace);
}

void TrainingQueue::setPaused(bool paused) {
    if (state_ != State::Running && state_ != State::Paused)
        return;
    control_->setPaused(paused);
    setState(paused ? State::Paused : State::Running);
}

void TrainingQueue::stop() {
    if (state_ == State::Idle)
        return;
    runner_.requestStop();
    setState(State::Stopping);
}

void TrainingQueue::steer(const Steering& change) {
    if (control_)
        control_->steer(change);
    Q_EMIT steered(change);
}

void TrainingQueue::setState(State state) {
    state_ = state;
    Q_EMIT stateChanged();
}

} // namespace mps
