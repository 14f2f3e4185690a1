#include "ui/shell/job_bar.h"

#include "core/reports/numbers.h"
#include "ui/widgets/labels.h"

#include <QMenu>

namespace mps {

QString JobBar::Running::timeLeft() const {
    const double elapsed = sinceStage.isValid() ? static_cast<double>(sinceStage.elapsed()) / 1000 : 0;
    if (elapsed < 2 || fraction <= firstFraction)
        return {};
    const double seconds = elapsed * (1 - fraction) / (fraction - firstFraction);
    return seconds < 90 ? tr("This step: about %1 s more").arg(formatCount(qRound64(seconds) + 1))
                        : tr("This step: about %1 min more").arg(formatCount(qRound64(seconds / 60)));
}

JobBar::JobBar()
    : left_(new QLabel), progress_(new QProgressBar), all_(menuButton("jobs", {})), cancel_(new QPushButton) {
    progress_->setRange(0, 100);
    progress_->setTextVisible(false);
    progress_->setFixedSize(180, 10);
    cancel_->setObjectName("cancelLoading");
    for (QWidget* widget : QWidgetList{left_, progress_, cancel_, all_})
        addPermanentWidget(widget);
    refresh();
    setMinimumHeight(cancel_->sizeHint().height() + 6); // So that the pages do not jump.
    connect(cancel_, &QPushButton::clicked, this, [this] {
        if (isBusy() && running_.back().runner)
            running_.back().runner->requestStop();
    });
    connect(all_->menu(), &QMenu::aboutToShow, this, &JobBar::listJobs);
}

bool JobBar::isBusy() const {
    return !running_.empty();
}

void JobBar::follow(JobRunner* runner) {
    connect(runner, &JobRunner::progressed, this, [this, runner](const QString& stage, double fraction) {
        const auto job = std::ranges::find(running_, runner, [](const Running& each) { return each.runner.data(); });
        if (job == running_.end())
            return;
        if (std::exchange(job->stage, stage) != stage || fraction < job->fraction) {
            job->firstFraction = fraction;
            job->sinceStage.start();
        }
        job->fraction = fraction;
        refresh();
    });
    connect(runner, &JobRunner::busyChanged, this, [this, runner](bool isBusy) {
        std::erase_if(running_, [&](const Running& job) { return job.runner == runner || !job.runner; });
        if (isBusy)
            running_.push_back({runner});
        refresh();
    });
}

void JobBar::refresh() {
    const Running latest = isBusy() ? running_.back() : Running();
    // A message about a job's result stays.
    if (currentMessage() == stage_ || (!latest.stage.isEmpty() && latest.stage != stage_) || currentMessage().isEmpty())
        showMessage(latest.stage);
    stage_ = latest.stage;
    left_->setText(latest.timeLeft());
    progress_->setValue(static_cast<int>(100 * latest.fraction));
    cancel_->setText(tr("Cancel"));
    all_->setText(tr("Jobs: %1").arg(running_.size()));
    for (QWidget* widget : QWidgetList{left_, progress_, cancel_})
        widget->setVisible(isBusy());
    all_->setVisible(running_.size() > 1);
}

void JobBar::listJobs() {
    all_->menu()->clear();
    for (const Running& job : running_)
        if (job.runner)
            all_->menu()->addAction(
                tr("Cancel: %1 (%2)").arg(QString(job.stage).replace(u'&', "&&"), formatShare(job.fraction)),
                job.runner.data(), &JobRunner::requestStop);
}

} // namespace mps
