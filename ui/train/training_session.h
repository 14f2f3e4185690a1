#pragma once

#include "core/workflows/train_run.h"
#include "ui/shell/studio.h"

namespace mps {

/// The window's one live run.
class TrainingSession : public QObject {
    Q_OBJECT

public:
    enum class State : uint8_t { Idle, Running, Paused, Stopping };

    explicit TrainingSession(Studio& studio);

    [[nodiscard]] State state() const { return state_; }
    /// Of the run that is going, or went last.
    [[nodiscard]] const RunSettings& settings() const { return settings_; }

    /// On the studio's data, with its settings.
    void start();
    void resume(const RunSummary& interrupted);
    void setPaused(bool paused);
    void stop();
    /// Acts from the next epoch.
    void steer(const Steering& change);

Q_SIGNALS:
    void began();
    void stateChanged();
    void progressed(const QString& stage, double fraction);
    /// The run is in the workspace, and its epochs follow.
    void stored(const RunRecord& run);
    void epochDone(const EpochRecord& record);
    void ended(const RunRecord& run);
    void failed(const QString& message);

private:
    using Work = std::function<RunRecord(TrainingControl&, const RunObserver&, const Job&)>;

    void launch(const RunSettings& settings, Work work);
    void setState(State state);

    Studio& studio_;
    State state_ = State::Idle;
    RunSettings settings_;
    std::shared_ptr<TrainingControl> control_;
    JobRunner runner_;
};

} // namespace mps
