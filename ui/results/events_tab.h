#pragma once

#include "ui/charts/histogram.h"
#include "ui/results/results_tab.h"
#include "ui/session/job_runner.h"

namespace mps {

class FigureView;
class TableView;

/// Each event with its scores, and the chosen one with its timeline and its distinctive terms.
class EventsTab : public ResultsTab {
    Q_OBJECT

public:
    EventsTab();

protected:
    void showResults() override;

private:
    void chooseEvent(int event);
    void showTerms(const std::vector<EventTerms>& terms);
    void chooseAmongMembers(const QString& heading, const std::function<bool(int row)>& isWanted);

    TableView* events_;
    Histogram* timeline_;
    TableView* terms_;
    int event_ = 0;
    std::vector<EventTerms> shownTerms_;
    JobRunner describer_;
};

} // namespace mps
