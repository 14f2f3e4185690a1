#include "ui/results/curve_tab.h"

#include "core/figures/subjects/result_figures.h"
#include "core/reports/numbers.h"
#include "ui/charts/figure_view.h"

#include <QVBoxLayout>

namespace mps {

CurveTab::CurveTab() : view_(new FigureView("learningCurve", tr("Learning curve"))) {
    (new QVBoxLayout(this))->addWidget(chartCard(tr("If F1 still rises at the right, more labels would help."), view_));
    layout()->setContentsMargins(0, 6, 0, 0);
    connect(&drawer_, &JobRunner::progressed, this, [this](const QString& stage, double fraction) {
        view_->setFigure(nullptr, stage + u' ' + formatShare(fraction));
    });
    connect(&drawer_, &JobRunner::failed, this, [this](const QString& message) { view_->setFigure(nullptr, message); });
}

void CurveTab::showResults() {
    view_->setFigure(nullptr);
    drawer_.requestStop();
    drawnFor_.reset();
    if (isVisible())
        draw();
}

void CurveTab::showEvent(QShowEvent*) {
    draw();
}

void CurveTab::hideEvent(QHideEvent*) {
    drawer_.requestStop();
}

void CurveTab::draw() {
    if (!results_ || drawnFor_ == results_)
        return;
    drawer_.start([asked = results_](const Job& job) { return learningCurveFigure(asked->model(), job); },
                  [this, asked = results_](const FigurePointer& figure) {
                      drawnFor_ = asked;
                      view_->setFigure(asked == results_ ? figure : nullptr);
                  });
}

} // namespace mps
