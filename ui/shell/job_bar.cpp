#include "ui/shell/job_bar.h"

namespace mps {

JobBar::JobBar() : progress_(new QProgressBar), cancel_(new QPushButton(tr("Cancel"))) {
    progress_->setRange(0, 100);
    progress_->setTextVisible(false);
    progress_->setFixedSize(180, 10);
    cancel_->setObjectName("cancelLoading");
    for (QWidget* widget : std::initializer_list<QWidget*>{progress_, cancel_}) {
        addPermanentWidget(widget);
        widget->hide();
    }
    setMinimumHeight(cancel_->sizeHint().height() + 6); // So that the pages do not jump.
    connect(cancel_, &QPushButton::clicked, this, [this] {
        if (!busy_.isEmpty() && busy_.last())
            busy_.last()->requestStop();
    });
}

void JobBar::follow(JobRunner* runner) {
    connect(runner, &JobRunner::progressed, this, [this](const QString& stage, double fraction) {
        showMessage(stage_ = stage);
        progress_->setValue(static_cast<int>(100 * fraction));
    });
    connect(runner, &JobRunner::busyChanged, this, [this, runner](bool isBusy) {
        busy_.removeAll(runner);
        if (isBusy)
            busy_ << runner;
        progress_->reset();
        progress_->setVisible(!busy_.isEmpty());
        cancel_->setVisible(!busy_.isEmpty());
        // A message about the job's result stays.
        if (currentMessage() == stage_)
            clearMessage();
    });
}

} // namespace mps
