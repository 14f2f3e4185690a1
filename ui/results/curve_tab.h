#pragma once

#include "ui/results/results_tab.h"
#include "ui/session/job_runner.h"

namespace mps {

class FigureView;

/// How F1 grows with the number of labels. It trains the model again, so it is drawn when first looked at.
class CurveTab : public ResultsTab {
    Q_OBJECT

public:
    CurveTab();

protected:
    void showResults() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void draw();

    FigureView* view_;
    ResultsPointer drawnFor_;
    JobRunner drawer_;
};

} // namespace mps
