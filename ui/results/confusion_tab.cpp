#include "ui/results/confusion_tab.h"

#include "core/figures/subjects/result_figures.h"
#include "core/workflows/results/event_tables.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

#include <QHeaderView>

namespace mps {

ConfusionTab::ConfusionTab()
    : matrix_(new FigureView("confusion", tr("Confusion matrix"))),
      errors_(new TableView("errors", tr("Commonest errors"))) {
    (new QVBoxLayout(this))
        ->addWidget(rememberedSplitter("confusionTab", Qt::Vertical,
                                       chartCard(tr("Test rows. Click a cell; scroll to zoom, drag to move."), matrix_),
                                       3, new Card({}, errors_), 1));
    layout()->setContentsMargins(0, 6, 0, 0);
    errors_->onRowChosen([this](int row) { choose(pairs_[row]); });
    connect(matrix_, &FigureView::clicked, this, [this](QPointF point) {
        if (const std::optional<HeatMap::Cell> cell = figure_->cellAt(point, matrix_->canvas()))
            choose({results_->bySize[cell->row], results_->bySize[cell->column]});
    });
}

void ConfusionTab::showResults() {
    matrix_->setFigure(figure_ = confusionFigure(*results_));
    pairs_ = commonestErrors(*results_);
    const auto field = [rows = confusionTable(*results_).rows](const char* key) {
        return [rows, key](int row) { return readable(rows[row][key]); };
    };
    errors_->table().reset(static_cast<int>(pairs_.size()), {{tr("Commonest errors: true class"), field("true_event")},
                                                             {tr("Predicted"), field("predicted_event")},
                                                             {tr("Rows"), field("rows"), true}});
    errors_->stretchColumn(0, 60);
    errors_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
}

void ConfusionTab::choose(std::pair<int, int> pair) {
    const auto rows = results_->confusions.find(pair);
    Q_EMIT rowsChosen(tr("Test rows of %1, predicted as %2").arg(nameOf(pair.first), nameOf(pair.second)),
                      rows == results_->confusions.end() ? std::vector<int>() : rows->second);
}

} // namespace mps
