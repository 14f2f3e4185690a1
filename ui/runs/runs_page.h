#pragma once

#include "ui/session/session.h"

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
    RunsPage(Session& session);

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

    Session& session_;
    TrainingQueue& training_;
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
