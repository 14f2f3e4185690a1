#pragma once

#include "ui/session/job_runner.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>

namespace mps {

/// The status bar: the progress and the time left of the latest job, and a menu of the others. Each can be cancelled.
class JobBar : public QStatusBar {
    Q_OBJECT

public:
    JobBar();

    void follow(JobRunner* runner);
    [[nodiscard]] bool isBusy() const;

private:
    struct Running {
        QPointer<JobRunner> runner;
        QString stage;
        double fraction = 0;
        double firstFraction = 0; ///< Of this stage.
        QElapsedTimer sinceStage;

        /// Of the stage, at its pace so far. Empty until there is a pace to go by.
        [[nodiscard]] QString timeLeft() const;
    };

    void refresh();
    void listJobs();

    QLabel* left_;
    QProgressBar* progress_;
    QPushButton* all_;
    QPushButton* cancel_;
    std::vector<Running> running_;
    QString stage_;
};

} // namespace mps
