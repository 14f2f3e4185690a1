#include "core/figures/bar_figure.h"

namespace mps {

BarFigure::BarFigure(QString countTitle, Timeline timeline, Layers layers)
    : countTitle_(std::move(countTitle)), bars_(std::move(timeline)), layers_(std::move(layers)) {}

BarFigure::BarFigure(QString countTitle, QString binTitle, QStringList names, std::vector<int> counts)
    : countTitle_(std::move(countTitle)), binTitle_(std::move(binTitle)), names_(std::move(names)),
      bars_{0, 1, std::move(counts)} {}

PlotFrame BarFigure::frame(const Canvas& canvas) const {
    const QSizeF lines = canvas.size / canvas.lineHeight();
    const double end = startOf(static_cast<int>(counts().size()));
    Axis across =
        isTimeline() ? Axis::ofTimes(bars_.start, end, static_cast<int>(lines.width() / 5.5)) : Axis{binTitle_, 0, end};
    for (const QString& name : names_)
        across.ticks.emplace_back(static_cast<double>(across.ticks.size()) + 0.5, name);
    const auto intervals = static_cast<int>(lines.height() / 3);
    return {canvas, across, Axis::ofNumbers(countTitle_, 0, std::ranges::max(counts()), intervals, 1.0)};
}

int BarFigure::barAt(double x, const Canvas& canvas) const {
    return std::clamp(static_cast<int>((frame(canvas).acrossAt(x) - bars_.start) / bars_.step), 0,
                      static_cast<int>(counts().size()) - 1);
}

QRectF BarFigure::columnOf(int first, int last, const Canvas& canvas) const {
    const PlotFrame plot = frame(canvas);
    return {QPointF(plot.at(startOf(first), 0).x(), plot.area().top()), plot.at(startOf(last + 1), 0)};
}

void BarFigure::paint(QPainter& painter, const Canvas& canvas) const {
    if (counts().empty()) {
        paintNotice(painter, canvas, Figure::tr("None of these rows has a time."));
        return;
    }
    const PlotFrame plot = frame(canvas);
    plot.paint(painter);
    const double gap = 0.08 * bars_.step;
    for (int bar = 0; bar < std::ssize(counts()); ++bar) {
        QRectF box(plot.at(startOf(bar) + gap, counts()[bar]), plot.at(startOf(bar + 1) - gap, 0));
        box.setTop(std::min(box.top(), box.bottom() - 1.5));
        if (counts()[bar] > 0)
            painter.fillRect(box, layers_.empty() ? seriesColour(0, canvas.palette) : faded(canvas.palette, 0.25F));
        for (double foot = box.bottom(); const auto& [colour, own] : layers_) {
            const double height = box.height() * own[bar] / std::max(counts()[bar], 1);
            painter.fillRect(QRectF(box.left(), foot -= height, box.width(), height),
                             seriesColour(colour, canvas.palette));
        }
    }
}

QString BarFigure::describe(QPointF pointer, const Canvas& canvas) const {
    if (counts().empty())
        return {};
    const int bar = barAt(pointer.x(), canvas);
    return isTimeline() ? Figure::tr("From %1: %2. Click or drag to see them.")
                              .arg(formatTime(startOf(bar)), formatCount(counts()[bar]))
                        : Figure::tr("%1: %2").arg(names_[bar], formatCount(counts()[bar]));
}

} // namespace mps
