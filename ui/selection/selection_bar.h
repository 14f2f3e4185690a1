#pragma once

#include "core/workflows/selection/saved_selections.h"
#include "ui/session/job_runner.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace mps {

class Session;

/// Above every page: the open data, the filters as chips, how many rows meet them, and the saved selections.
class SelectionBar : public QWidget {
    Q_OBJECT

public:
    explicit SelectionBar(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChips();
    void placeChips();
    void showCount();
    void listSaved();
    void fillMenu();
    void save(const std::string& name, const Selection& selection);

    Session& session_;
    QLabel* count_;
    QWidget* room_; ///< What the count and the buttons leave for chips. Those that do not fit go on further lines.
    std::vector<QWidget*> chips_;
    QPushButton* clear_;
    QPushButton* saved_;
    SavedSelections selections_;
    JobRunner lister_;
};

} // namespace mps
