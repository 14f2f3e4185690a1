#include "core/figures/plot_frame.h"

#include "core/figures/axis_range.h"

#include <QDateTime>
#include <QPainterStateGuard>
#include <QTimeZone>

#include <cmath>

namespace mps {

Axis Axis::ofNumbers(const QString& title, double least, double most, int intervals, double shortestStep) {
    const AxisRange range = AxisRange::covering(least, most, std::max(intervals, 2), shortestStep);
    Axis axis{title, range.low, range.high};
    for (int64_t step = 0; step <= std::lround((range.high - range.low) / range.step); ++step) {
        const double value = range.low + static_cast<double>(step) * range.step;
        axis.ticks.emplace_back(value, formatReal(value, range.decimals()));
    }
    return axis;
}

Axis Axis::ofTimes(double first, double last, int intervals) {
    constexpr double day = 86'400;
    Axis axis{Figure::tr("Time (UTC)"), first, last};
    const double shortest = (last - first) / std::max(intervals, 1);
    const auto timeOf = [](double seconds) {
        return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(seconds), QTimeZone::UTC);
    };
    for (const double step :
         {60.0, 300.0, 900.0, 3600.0, day / 8, day / 4, day / 2, day, 2 * day, 4 * day, 7 * day, 14 * day}) {
        if (step < shortest)
            continue;
        for (auto count = static_cast<int64_t>(std::ceil(first / step)); static_cast<double>(count) * step <= last;
             ++count) {
            const double time = static_cast<double>(count) * step;
            axis.ticks.emplace_back(time, timeOf(time).toString(step < day ? "MM-dd HH:mm" : "yyyy-MM-dd"));
        }
        return axis;
    }
    int months = 12 * static_cast<int>(std::ceil(shortest / day / 365));
    for (const int fewer : {6, 3, 2, 1})
        months = fewer * 31 * day >= shortest ? fewer : months;
    for (QDateTime time = QDate(timeOf(first).date().year(), 1, 1).startOfDay(QTimeZone::UTC);
         time.isValid() && time <= timeOf(last); time = time.addMonths(months))
        if (time >= timeOf(first))
            axis.ticks.emplace_back(time.toSecsSinceEpoch(), time.toString(months < 12 ? "yyyy-MM" : "yyyy"));
    return axis;
}

PlotFrame::PlotFrame(const Canvas& canvas, Axis across, Axis up, double rightMargin)
    : canvas_(canvas), across_(std::move(across)), up_(std::move(up)) {
    const QFontMetricsF metrics(canvas.font);
    double widest = 0;
    for (const auto& tick : up_.ticks)
        widest = std::max(widest, metrics.horizontalAdvance(tick.second));
    area_ =
        QRectF({}, canvas.size)
            .adjusted(metrics.height() + widest + 10, metrics.height() / 2, -rightMargin, -2 * metrics.height() - 4);
}

QPointF PlotFrame::at(double across, double up) const {
    return {area_.left() + area_.width() * (across - across_.low) / (across_.high - across_.low),
            area_.bottom() - area_.height() * (up - up_.low) / (up_.high - up_.low)};
}

double PlotFrame::acrossAt(double x) const {
    return across_.low + (across_.high - across_.low) * (x - area_.left()) / area_.width();
}

void PlotFrame::paint(QPainter& painter) const {
    const QPainterStateGuard guard(&painter);
    const QFontMetricsF metrics(canvas_.font);
    const double line = metrics.height();
    const QColor muted = canvas_.palette.color(QPalette::PlaceholderText);
    for (const auto& [value, label] : up_.ticks) {
        const double y = at(0, value).y();
        painter.setPen(faded(canvas_.palette, 0.1F));
        painter.drawLine(QPointF(area_.left(), y), QPointF(area_.right(), y));
        painter.setPen(muted);
        painter.drawText(QRectF(0, y - line / 2, area_.left() - 5, line), Qt::AlignRight | Qt::AlignVCenter, label);
    }
    painter.setPen(muted);
    double free = 0;
    for (const auto& [value, label] : across_.ticks) {
        const double x = at(value, 0).x();
        const double width = metrics.horizontalAdvance(label) + 6;
        const QRectF box(std::min(x - width / 2, canvas_.size.width() - width), area_.bottom() + 3, width, line);
        if (box.left() < free)
            continue;
        free = box.right();
        painter.drawLine(QPointF(x, area_.bottom()), QPointF(x, area_.bottom() + 3));
        painter.drawText(box, Qt::AlignCenter, label);
    }
    painter.drawText(QRectF(area_.left(), area_.bottom() + line + 3, area_.width(), line),
                     Qt::AlignCenter | Qt::TextDontClip, across_.title);
    painter.rotate(-90);
    painter.drawText(QRectF(-area_.bottom(), 0, area_.height(), line), Qt::AlignCenter | Qt::TextDontClip, up_.title);
}

} // namespace mps
