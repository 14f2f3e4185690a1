#pragma once

#include "core/figures/subjects/result_figures.h"
#include "ui/results/results_tab.h"
#include "ui/session/job_runner.h"

#include <QComboBox>

namespace mps {

class FigureView;
class TableView;

/// The ranked paths, and which of those in the model helps which event.
class PathsTab : public ResultsTab {
    Q_OBJECT

public:
    PathsTab();

protected:
    void showResults() override;

private:
    void showHeatMap();
    void chooseCell(QPointF point);

    TableView* ranking_;
    QComboBox* measure_;
    FigureView* heat_;
    std::shared_ptr<const HeatMap> figure_;
    JobRunner scorer_;
};

} // namespace mps
