#include "core/figures/fit_figure.h"

#include "core/figures/colours.h"
#include "core/reports/numbers.h"

#include <QPainter>

namespace mps {

FitFigure::FitFigure(QString quantity, std::vector<QPointF> points)
    : quantity_(std::move(quantity)), points_(std::move(points)) {
    for (const QPointF point : points_) {
        least_ = std::min({least_, point.x(), point.y()});
        most_ = std::max({most_, point.x(), point.y()});
    }
}

PlotFrame FitFigure::frame(const Canvas& canvas) const {
    const double step = std::max({(most_ - least_) / 1000, std::abs(most_) * 1e-9, 1e-12});
    return {canvas,
            Axis::ofNumbers(tr("%1, as labelled").arg(quantity_), least_, most_,
                            static_cast<int>(canvas.size.width() / canvas.lineHeight() / 6), step),
            Axis::ofNumbers(tr("Predicted"), least_, most_,
                            static_cast<int>(canvas.size.height() / canvas.lineHeight() / 4), step)};
}

void FitFigure::paint(QPainter& painter, const Canvas& canvas) const {
    const PlotFrame plot = frame(canvas);
    plot.paint(painter);
    painter.setPen(QPen(canvas.colour(QPalette::PlaceholderText), 1, Qt::DashLine));
    painter.drawLine(plot.at(least_, least_), plot.at(most_, most_));
    QColor colour = seriesColour(0, canvas.palette);
    colour.setAlphaF(points_.size() > 500 ? 0.35F : 0.7F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QPointF point : points_)
        painter.drawEllipse(plot.at(point.x(), point.y()), 2.5, 2.5);
}

std::optional<int> FitFigure::pointAt(QPointF place, const Canvas& canvas) const {
    constexpr double reach = 10;
    const PlotFrame plot = frame(canvas);
    const auto distanceOf = [&](QPointF point) { return QLineF(plot.at(point.x(), point.y()), place).length(); };
    const auto nearest = std::ranges::min_element(points_, {}, distanceOf);
    return distanceOf(*nearest) <= reach ? std::optional(static_cast<int>(nearest - points_.begin())) : std::nullopt;
}

QString FitFigure::describe(QPointF pointer, const Canvas& canvas) const {
    const std::optional<int> point = pointAt(pointer, canvas);
    return point ? tr("Labelled %1, predicted %2")
                       .arg(formatQuantity(points_[*point].x()), formatQuantity(points_[*point].y()))
                 : QString();
}

} // namespace mps
