#include "ui/train/training_session.h"

#include "core/workflows/devices.h"
#include "core/workflows/reuse.h"
#include "core/workflows/setting.h"
#include "core/workflows/stored_runs.h"
#include "core/workflows/sweeps/sweep.h"

namespace mps {

namespace {

/// A run from another machine may name a device that this one lacks. Its notes then say what was taken.
auto onAnyDevice(decltype(resumeRun)* goOn, const QString& workspace, const RunSummary& run) {
    return [=](TrainingControl& control, const RunObserver& observer, const Job& job) {
        return goOn(workspace, run.id, control, observer, job,
                    deviceOrAutomatic(settingsFromJson(run.settings).lts.device));
    };
}

} // namespace

TrainingSession::TrainingSession(Studio& studio) : studio_(studio) {
    connect(&runner_, &JobRunner::progressed, this, &TrainingSession::progressed);
    connect(&runner_, &JobRunner::failed, this, &TrainingSession::failed);
    connect(this, &TrainingSession::failed, &studio, &Studio::failed);
    connect(this, &TrainingSession::stored, &studio, &Studio::runsChanged);
    connect(&runner_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            return;
        Q_EMIT studio_.runsChanged();
        if (queue_.empty())
            setState(State::Idle);
        else
            launchNext();
    });
}

void TrainingSession::start() {
    if (!studio_.data())
        return;
    enqueue({studio_.settings(),
             [workspace = studio_.workspace(), data = studio_.data(),
              settings = studio_.settings()](TrainingControl& control, const RunObserver& observer, const Job& job) {
                 const PreparedPointer suitable =
                     data->suits(settings.graph) ? data : prepareOrReuse(workspace, data->dataset, settings.graph, job);
                 return trainRun(workspace, *suitable, settings, control, observer, job);
             }});
}

void TrainingSession::resume(const RunSummary& interrupted) {
    enqueue({settingsFromJson(interrupted.settings), onAnyDevice(resumeRun, studio_.workspace(), interrupted),
             interrupted.place.sweep == 0});
}

void TrainingSession::replay(const RunSummary& original) {
    enqueue({settingsFromJson(original.settings), onAnyDevice(replayRun, studio_.workspace(), original), false});
}

void TrainingSession::continueSweep(int64_t sweep) {
    enqueue({studio_.settings(),
             [workspace = studio_.workspace(), sweep](TrainingControl& control, const RunObserver& observer,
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

void TrainingSession::enqueue(Item item) {
    const bool isSteered = item.takesSteering;
    queue_.push_back(std::move(item));
    if (state_ != State::Idle) {
        Q_EMIT studio_.succeeded(tr("Added to the queue. Waiting: %1").arg(queue_.size()));
        Q_EMIT stateChanged();
        return;
    }
    launchNext();
    if (isSteered)
        Q_EMIT startedByUser();
}

void TrainingSession::clearQueue() {
    queue_.clear();
    Q_EMIT stateChanged();
}

void TrainingSession::launchNext() {
    Item item = std::move(queue_.front());
    queue_.pop_front();
    settings_ = item.settings;
    takesSteering_ = item.takesSteering;
    control_ = std::make_shared<TrainingControl>();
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
    setState(State::Running);
}

void TrainingSession::setPaused(bool paused) {
    if (state_ != State::Running && state_ != State::Paused)
        return;
    control_->setPaused(paused);
    setState(paused ? State::Paused : State::Running);
}

void TrainingSession::stop() {
    if (state_ == State::Idle)
        return;
    runner_.requestStop();
    setState(State::Stopping);
}

void TrainingSession::steer(const Steering& change) {
    if (control_ && change.gamma)
        control_->setGamma(*change.gamma);
    if (control_ && change.epsilon)
        control_->setEpsilon(*change.epsilon);
}

void TrainingSession::setState(State state) {
    state_ = state;
    Q_EMIT stateChanged();
}

} // namespace mps
