#pragma once

#include "core/figures/heat_map.h"
#include "ui/results/results_tab.h"

namespace mps {

class FigureView;
class TableView;

/// The test rows by their true and their predicted event, and the commonest errors.
class ConfusionTab : public ResultsTab {
    Q_OBJECT

public:
    ConfusionTab();

protected:
    void showResults() override;

private:
    void choose(std::pair<int, int> pair);

    FigureView* matrix_;
    TableView* errors_;
    std::shared_ptr<const HeatMap> figure_;
    std::vector<std::pair<int, int>> pairs_;
};

} // namespace mps
