#pragma once

#include "core/workflows/selection/saved_selections.h"
#include "ui/session/job_runner.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace mps {

class Session;

/// Above every page: the open data, the filters as chips, how many rows meet them, and the saved selections.
class SelectionBar : public QWidget {
    Q_OBJECT

public:
    explicit SelectionBar(Session& session);

private:
    void showChips();
    void showCount();
    void listSaved();
    void fillMenu();
    void save(const std::string& name, const Selection& selection);

    Session& session_;
    QLabel* count_;
    QHBoxLayout* chips_;
    QPushButton* clear_;
    QPushButton* saved_;
    SavedSelections selections_;
    JobRunner lister_;
};

} // namespace mps
