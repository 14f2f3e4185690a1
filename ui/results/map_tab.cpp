#include "ui/results/map_tab.h"

#include "ui/charts/figure_view.h"
#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

namespace mps {

MapTab::MapTab(Session& session) : session_(session), view_(new FigureView("map", tr("Map of the rows"))) {
    (new QVBoxLayout(this))->addWidget(chartCard(tr("Scroll to zoom, drag to move, Shift-drag to select."), view_));
    layout()->setContentsMargins(0, 6, 0, 0);
    connect(&drawer_, &JobRunner::progressed, this, [this](const QString& stage, double fraction) {
        view_->setFigure(nullptr, stage + u' ' + formatShare(fraction));
    });
    connect(&drawer_, &JobRunner::failed, this, [this](const QString& message) { view_->setFigure(nullptr, message); });
    connect(view_, &FigureView::boxChosen, this,
            [this](const QRectF& box) { choose(map_.figure->pointsIn(box, view_->canvas())); });
    connect(view_, &FigureView::clicked, this, [this](QPointF place) {
        if (const std::optional<int> point = map_.figure->pointAt(place, view_->canvas()))
            choose({*point});
    });
}

void MapTab::showResults() {
    view_->setFigure(nullptr);
    drawer_.requestStop();
    drawnFor_.reset();
    if (isVisible())
        draw();
}

void MapTab::showEvent(QShowEvent*) {
    draw();
}

void MapTab::draw() {
    if (!results_ || std::exchange(drawnFor_, results_) == results_)
        return;
    drawer_.start([results = results_,
                   facets = session_.selector().facets()](const Job& job) { return mapOf(results, job, facets); },
                  [this, asked = results_](const MessageMap& map) {
                      map_ = map;
                      view_->setFigure(asked == results_ ? map.figure : nullptr);
                  });
}

void MapTab::choose(const std::vector<int>& points) {
    std::vector<int> rows;
    std::ranges::transform(points, std::back_inserter(rows), [this](int point) { return map_.rows[point]; });
    std::ranges::sort(rows);
    Q_EMIT rowsChosen(tr("Chosen on the map"), rows);
}

} // namespace mps
