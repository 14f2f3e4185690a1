#pragma once

#include "core/figures/subjects/result_figures.h"
#include "ui/results/results_tab.h"
#include "ui/session/job_runner.h"

namespace mps {

class FigureView;
class Session;

/// The rows by what the model has learnt of them. It is drawn when first looked at.
class MapTab : public ResultsTab {
    Q_OBJECT

public:
    explicit MapTab(Session& session);

protected:
    void showResults() override;
    void showEvent(QShowEvent* event) override;

private:
    void draw();
    void choose(const std::vector<int>& points);

    Session& session_;
    FigureView* view_;
    MessageMap map_;
    ResultsPointer drawnFor_;
    JobRunner drawer_;
};

} // namespace mps
