#pragma once

#include "ui/train/training_session.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace mps {

class RunList;
class RunView;

/// The stored runs. Choosing one redraws it.
class RunsPage : public QStackedWidget {
    Q_OBJECT

public:
    RunsPage(Studio& studio, TrainingSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeRunPanel();
    void reload();
    void loadChosen();
    void showRun(const RunRecord& run);

    Studio& studio_;
    TrainingSession& session_;
    RunList* list_;
    QLabel* workspace_;
    QLabel* title_;
    QLabel* outcome_;
    RunView* view_;
    QPushButton* resume_;
    QPushButton* export_;
    QWidget* runPanel_;
    JobRunner lister_;
    JobRunner loader_;
};

} // namespace mps
