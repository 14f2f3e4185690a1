#include "ui/shell/job_bar.h"

#include "core/reports/numbers.h"
#include "ui/session/training_queue.h"
#include "ui/shell/job_list.h"
#include "ui/widgets/icons.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace mps {

QString RunningJob::timeLeft() const {
    const double elapsed = sinceStage.isValid() ? static_cast<double>(sinceStage.elapsed()) / 1000 : 0;
    if (elapsed < 2 || fraction <= firstFraction)
        return {};
    const double seconds = elapsed * (1 - fraction) / (fraction - firstFraction);
    return seconds < 90 ? tr("about %Ln second(s) more", nullptr, qRound(seconds) + 1)
                        : tr("about %Ln minute(s) more", nullptr, qRound(std::min(seconds / 60, 1e6)));
}

JobBar::JobBar() : left_(new QLabel), progress_(new QProgressBar), all_(new QPushButton), cancel_(new QPushButton) {
    progress_->setRange(0, 100);
    progress_->setTextVisible(false);
    progress_->setFixedSize(180, 10);
    cancel_->setObjectName("cancelLoading");
    all_->setObjectName("jobs");
    all_->setIcon(iconNamed("tray-full"));
    for (QWidget* widget : QWidgetList{left_, progress_, cancel_, all_})
        addPermanentWidget(widget);
    refresh();
    connect(cancel_, &QPushButton::clicked, this, [this] {
        if (isBusy() && running_.back().runner)
            running_.back().runner->requestStop();
    });
}

void JobBar::follow(JobRunner& runner) {
    connect(&runner, &JobRunner::progressed, this, std::bind_front(&JobBar::takeProgress, this, &runner));
    connect(&runner, &JobRunner::busyChanged, this, [this, &runner] {
        std::erase_if(running_, [&](const RunningJob& job) { return job.runner == &runner || !job.runner; });
        // Whoever heard of the end first may have started the next job.
        if (runner.isBusy())
            running_.push_back({&runner});
        refresh();
    });
}

void JobBar::followTraining(TrainingQueue& training) {
    training_ = &training;
    const auto tell = [this](double fraction) {
        takeProgress(&training_->runner(),
                     training_->state() == TrainingQueue::State::Paused ? tr("Training is paused") : tr("Training"),
                     fraction);
    };
    connect(&training, &TrainingQueue::epochDone, this, [this, tell](const EpochRecord& record) {
        tell(static_cast<double>(record.epoch) / training_->settings().lts.epochs);
    });
    connect(&training, &TrainingQueue::stateChanged, this, &JobBar::refresh);
    connect(all_, &QPushButton::clicked, this, [this] { (new JobList(*this, *training_))->open(); });
}

void JobBar::takeProgress(const JobRunner* runner, const QString& stage, double fraction) {
    const auto job = std::ranges::find(running_, runner, [](const RunningJob& each) { return each.runner.data(); });
    if (job == running_.end())
        return;
    if (std::exchange(job->stage, stage) != stage || fraction < job->fraction) {
        job->firstFraction = fraction;
        job->sinceStage.start();
    }
    job->fraction = fraction;
    refresh();
}

void JobBar::refresh() {
    const RunningJob latest = isBusy() ? running_.back() : RunningJob();
    // A message about a job's result stays.
    if (currentMessage() == stage_ || (!latest.stage.isEmpty() && latest.stage != stage_) || currentMessage().isEmpty())
        showMessage(latest.stage);
    stage_ = latest.stage.isEmpty() && isBusy() ? stage_ : latest.stage;
    left_->setText(latest.timeLeft());
    progress_->setValue(static_cast<int>(100 * latest.fraction));
    cancel_->setText(tr("Cancel"));
    for (QWidget* widget : QWidgetList{left_, progress_, cancel_})
        widget->setVisible(isBusy());
    const int waiting = training_ != nullptr ? training_->queueLength() : 0;
    all_->setText(waiting > 0 ? tr("Jobs (%Ln waiting)", nullptr, waiting) : tr("Jobs"));
    Q_EMIT jobsChanged();
}

} // namespace mps
