#pragma once

#include "core/figures/plot_frame.h"
#include "core/inspection/row_search.h"

namespace mps {

/// Counts as bars, over named bins or over time.
class BarFigure : public Figure {
public:
    BarFigure(QString countTitle, Timeline timeline);
    BarFigure(QString countTitle, QString binTitle, QStringList names, std::vector<int> counts);

    [[nodiscard]] bool isTimeline() const { return names_.isEmpty(); }
    [[nodiscard]] const std::vector<int>& counts() const { return bars_.counts; }
    [[nodiscard]] double startOf(int bar) const { return bars_.start + bars_.step * bar; }
    [[nodiscard]] int barAt(double x, const Canvas& canvas) const;
    /// The full height of the plot, over these bars.
    [[nodiscard]] QRectF columnOf(int first, int last, const Canvas& canvas) const;

    void paint(QPainter& painter, const Canvas& canvas) const override;
    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override;

private:
    [[nodiscard]] PlotFrame frame(const Canvas& canvas) const;

    QString countTitle_;
    QString binTitle_;
    QStringList names_;
    Timeline bars_;
};

} // namespace mps
