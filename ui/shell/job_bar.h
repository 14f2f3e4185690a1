#pragma once

#include "ui/session/job_runner.h"

#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>

namespace mps {

/// The status bar: the progress of the latest background job, and a button that cancels it.
class JobBar : public QStatusBar {
    Q_OBJECT

public:
    JobBar();

    void follow(JobRunner* runner);

private:
    QProgressBar* progress_;
    QPushButton* cancel_;
    QList<QPointer<JobRunner>> busy_;
    QString stage_;
};

} // namespace mps
