#pragma once

#include "core/figures/plot_frame.h"
#include "core/inspection/row_search.h"

#include <map>

namespace mps {

/// Counts as bars, over named bins or over time.
class BarFigure : public Figure {
public:
    /// The part of each bar that has a colour of the series, by that colour. With any, the rest of a bar is faint.
    using Layers = std::map<int, std::vector<int>>;

    BarFigure(QString countTitle, Timeline timeline, Layers layers = {});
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
    Layers layers_;
};

} // namespace mps
