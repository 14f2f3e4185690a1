#include "ui/run_view/search_tab.h"

#include "core/figures/search/search_figures.h"
#include "core/figures/subjects/result_figures.h"
#include "core/workflows/runs/train_run.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/splitter.h"

#include <QSlider>

namespace mps {

SearchTab::SearchTab(const RunRecord& run)
    : run_(run), tree_(new FigureView("pathTree", tr("The tree of paths"))), treeCard_(chartCard({}, tree_)),
      epoch_(new QSlider(Qt::Horizontal)), epochLabel_(new QLabel), trials_(new FigureView("trials", tr("Trials"))),
      steering_(new EpochChart(tr("Share"), EpochChart::Legend::Shown)) {
    steering_->setObjectName("steeringChart");
    epoch_->setObjectName("shownEpoch");
    epoch_->setAccessibleName(tr("The epoch that the tree shows"));
    epoch_->setRange(0, 0);
    epoch_->setPageStep(1);
    treeCard_->body()->addLayout(rowOf({epoch_, epochLabel_}));
    QSplitter* right = rememberedSplitter("searchCharts", Qt::Vertical, chartCard(tr("What was tried when"), trials_),
                                          1, chartCard(tr("γ, ε and memory"), steering_), 1);
    (new QVBoxLayout(this))->addWidget(rememberedSplitter("search", Qt::Horizontal, treeCard_, 1, right, 1));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(epoch_, &QSlider::valueChanged, this, &SearchTab::showTree);
    for (FigureView* view : {tree_, trials_}) {
        connect(view, &FigureView::clicked, this, [this, view](QPointF point) {
            const auto figure = std::dynamic_pointer_cast<const SearchFigure>(view->figure());
            if (const std::optional<int> path = figure ? figure->candidateAt(point, view->canvas()) : std::nullopt)
                Q_EMIT pathClicked(*path);
        });
    }
}

int SearchTab::epoch() const {
    return epoch_->value();
}

void SearchTab::redraw(const std::vector<ChartMark>& marks) {
    const int searched = searchEpochsOf(run_);
    const bool followsLatest = epoch_->value() == epoch_->maximum();
    const QSignalBlocker blocker(epoch_);
    epoch_->setRange(std::min(searched, 1), searched);
    if (followsLatest)
        epoch_->setValue(searched);
    if (!isVisible())
        return;
    showTree();
    trials_->setFigure(trialsFigure(run_), tr("No epoch has ended yet."));
    ChartContent content{steeringLines(run_), marks, std::max(searched, 10)};
    std::erase_if(content.marks, [&](const ChartMark& mark) { return mark.epoch > searched; });
    steering_->setContent(std::move(content));
}

void SearchTab::showTree() {
    std::set<int> tried;
    for (const EpochRecord& record : run_.history | std::views::take(epoch()))
        tried.insert(record.sampled.begin(), record.sampled.end());
    treeCard_->setHeading(tr("Paths tried: %1. Click one.").arg(formatCount(std::ssize(tried))));
    epochLabel_->setText(tr("Epoch %1").arg(formatCount(epoch())));
    tree_->setFigure(pathTreeFigure(run_, epoch()), tr("No epoch has ended yet."));
}

} // namespace mps
