#pragma once

#include "core/figures/bar_figure.h"
#include "ui/charts/figure_view.h"

namespace mps {

/// Bars, of which a timeline's can be chosen.
class Histogram : public FigureView {
    Q_OBJECT

public:
    using FigureView::FigureView;

    void setBins(const QString& title, const QStringList& names, std::vector<int> counts);
    void setTimeline(const Timeline& timeline);
    /// Without bars it shows the notice.
    void setTimeline(const std::shared_ptr<const BarFigure>& bars, const QString& notice = {});
    [[nodiscard]] const std::vector<int>& counts() const { return bars_->counts(); }
    [[nodiscard]] QPointF footOf(int bar) const { return bars_->columnOf(bar, bar, canvas()).center(); }

Q_SIGNALS:
    /// By a click on a bar, or a drag over several.
    void periodChosen(double start, double end);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose();

    std::shared_ptr<const BarFigure> bars_ = std::make_shared<const BarFigure>(QString(), Timeline());
    std::optional<std::pair<int, int>> marked_;
};

} // namespace mps
