#pragma once

#include "ui/train/training_session.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace mps {

class CompareView;
class RunList;
class RunView;

/// The stored runs. Choosing one redraws it, and choosing several compares them.
class RunsPage : public QStackedWidget {
    Q_OBJECT

public:
    RunsPage(Studio& studio, TrainingSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeListPanel();
    QWidget* makeRunPanel();
    void reload();
    void loadChosen();
    void showRuns(const std::vector<RunRecord>& runs);
    void annotate();
    void deleteChosen();
    /// On a worker, and then lists the runs again.
    void change(const std::function<void()>& work);

    Studio& studio_;
    TrainingSession& session_;
    RunList* list_;
    QLabel* workspace_;
    QLabel* title_;
    QLabel* outcome_;
    RunView* view_;
    CompareView* comparison_;
    QStackedWidget* details_;
    QPushButton* resume_ = nullptr;
    QPushButton* results_ = nullptr;
    QPushButton* annotate_ = nullptr;
    QPushButton* export_;
    JobRunner lister_;
    JobRunner loader_;
};

} // namespace mps
