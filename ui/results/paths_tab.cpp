#include "ui/results/paths_tab.h"

#include "ui/charts/figure_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/path_chips.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

namespace mps {

PathsTab::PathsTab()
    : ranking_(new TableView("rankedPaths", tr("Ranked paths"))), measure_(new QComboBox),
      heat_(new FigureView("pathHelp", tr("Which path helps which class"))) {
    ranking_->setItemDelegateForColumn(1, new PathDelegate(this));
    measure_->setObjectName("helpMeasure");
    measure_->setAccessibleName(tr("Measure"));
    measure_->addItems({tr("Each path alone"), tr("F1 drop without the path")});
    auto* card = new Card(tr("Which path helps which class"), heat_);
    card->addTool(measure_);
    card->addTool(saveButton(heat_));
    (new QVBoxLayout(this))
        ->addWidget(rememberedSplitter("pathsTab", Qt::Vertical, new Card({}, ranking_), 2, card, 3));
    layout()->setContentsMargins(0, 6, 0, 0);
    connect(measure_, &QComboBox::activated, this, &PathsTab::showHeatMap);
    connect(heat_, &FigureView::clicked, this, &PathsTab::chooseCell);
}

void PathsTab::showResults() {
    const ModelPointer model = results_->rows.model;
    const auto describe = [model](int row) {
        return describePath(model->run().schema, model->run().candidates[model->run().ranking[row].candidate]);
    };
    const auto alone = [model](int row) {
        const std::optional<AccuracyAlone>& accuracy = model->run().ranking[row].alone;
        return accuracy ? formatReal(accuracy->value, 3) : QString();
    };
    ranking_->table().reset(
        static_cast<int>(model->run().ranking.size()),
        {{tr("Rank"), [model](int row) { return toQt(rankLabel(model->run().ranking, row)); }, true,
          tr("A range such as 1–3 marks paths that the data cannot tell apart.")},
         pathColumn(tr("Path"), describe),
         {tr("F1 alone"), alone, true,
          tr("Micro F1 with this path as the only input, on rows that it was not fitted to.")},
         {tr("In model"), [model](int row) { return model->run().ranking[row].selected ? tr("yes") : QString(); }},
         {tr("Meaning"), [describe](int row) { return toQt(describe(row).sentence); }}});
    ranking_->fitColumns();
    showHeatMap();
}

void PathsTab::showHeatMap() {
    heat_->setFigure(figure_ = pathHelpFigure(*results_, static_cast<PathHelp>(measure_->currentIndex())));
}

void PathsTab::chooseCell(QPointF point) {
    const std::optional<HeatMap::Cell> cell = figure_->cellAt(point, heat_->canvas());
    if (!cell)
        return;
    const int event = results_->bySize[cell->row];
    const QString heading = tr("Validation rows of %1, those that %2 supports most first")
                                .arg(nameOf(event), figure_->content().columns[cell->column]);
    scorer_.start(
        [results = results_, event, column = cell->column](const Job&) {
            std::vector<int> rows = results->members[event];
            std::erase_if(rows, [&](int row) { return results->parts[row] != Part::Validation; });
            const DenseMatrix scores =
                results->model().network().logits({{results->model().mix().paths[column]}, {1}}, rows);
            std::vector<int> order = rowRange(0, rows.size());
            std::ranges::stable_sort(order, std::greater<>(),
                                     [&](int place) { return scores(place, event) - scores.row(place).mean(); });
            std::ranges::transform(order, order.begin(), [&](int place) { return rows[place]; });
            return order;
        },
        [this, heading, asked = results_](const std::vector<int>& rows) {
            if (asked == results_)
                Q_EMIT rowsChosen(heading, rows);
        });
}

} // namespace mps
