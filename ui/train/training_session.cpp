#include "ui/train/training_session.h"

#include "core/workflows/reuse.h"
#include "core/workflows/setting.h"

namespace mps {

TrainingSession::TrainingSession(Studio& studio) : studio_(studio) {
    connect(&runner_, &JobRunner::progressed, this, &TrainingSession::progressed);
    connect(&runner_, &JobRunner::failed, this, &TrainingSession::failed);
    connect(this, &TrainingSession::failed, &studio, &Studio::failed);
    connect(this, &TrainingSession::stored, &studio, &Studio::runsChanged);
    connect(&runner_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            return;
        setState(State::Idle);
        Q_EMIT studio_.runsChanged();
    });
}

void TrainingSession::start() {
    if (!studio_.data())
        return;
    launch(studio_.settings(), [workspace = studio_.workspace(), data = studio_.data(), settings = studio_.settings()](
                                   TrainingControl& control, const RunObserver& observer, const Job& job) {
        const PreparedPointer suitable =
            data->suits(settings.graph) ? data : prepareOrReuse(workspace, data->dataset, settings.graph, job);
        return trainRun(workspace, *suitable, settings, control, observer, job);
    });
}

void TrainingSession::resume(const RunSummary& interrupted) {
    launch(settingsFromJson(interrupted.settings),
           [workspace = studio_.workspace(), id = interrupted.id](TrainingControl& control, const RunObserver& observer,
                                                                  const Job& job) {
               return resumeRun(workspace, id, control, observer, job);
           });
}

void TrainingSession::launch(const RunSettings& settings, Work work) {
    if (state_ != State::Idle)
        return;
    settings_ = settings;
    control_ = std::make_shared<TrainingControl>();
    const RunObserver observer{
        [this](const RunRecord& run) { runner_.post([this, run] { Q_EMIT stored(run); }); },
        [this](const EpochRecord& record) { runner_.post([this, record] { Q_EMIT epochDone(record); }); }};
    runner_.start([work = std::move(work), control = control_,
                   observer](const Job& job) { return work(*control, observer, job); },
                  [this](const RunRecord& run) { Q_EMIT ended(run); });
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
