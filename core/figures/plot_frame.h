#pragma once

#include "core/figures/figure.h"

#include <vector>

namespace mps {

struct Axis {
    QString title;
    double low = 0;
    double high = 1;
    std::vector<std::pair<double, QString>> ticks;

    /// With round ticks, at most about `intervals` steps.
    static Axis ofNumbers(const QString& title, double least, double most, int intervals, double shortestStep);
    /// In seconds since 1970, with ticks on round hours, days, months or years.
    static Axis ofTimes(double first, double last, int intervals);
};

/// The place of a chart's values on a canvas, and the axes around it.
class PlotFrame {
public:
    PlotFrame(const Canvas& canvas, Axis across, Axis up, double rightMargin = 14);

    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] QPointF at(double across, double up) const;
    [[nodiscard]] double acrossAt(double x) const;
    void paint(QPainter& painter) const;

private:
    Canvas canvas_;
    Axis across_;
    Axis up_;
    QRectF area_;
};

} // namespace mps
