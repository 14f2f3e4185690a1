#include "ui/charts/histogram.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace mps {

Histogram::Histogram(const QString& objectName, const QString& countTitle) : Plot(objectName, countTitle) {}

void Histogram::setBins(const QString& title, const QStringList& names, std::vector<int> counts) {
    binTitle_ = title;
    names_ = names;
    counts_ = std::move(counts);
    update();
}

void Histogram::setTimeline(const Timeline& timeline) {
    counts_ = timeline.counts;
    start_ = timeline.start;
    step_ = timeline.step;
    marked_.reset();
    setFocusPolicy(Qt::TabFocus);
    update();
}

PlotFrame Histogram::frame() const {
    const double end = start_ + step_ * static_cast<double>(counts_.size());
    Axis across =
        names_.isEmpty() ? Axis::ofTimes(start_, end, width() / fontMetrics().height() / 7) : Axis{binTitle_, 0, end};
    for (const QString& name : names_)
        across.ticks.emplace_back(static_cast<double>(across.ticks.size()) + 0.5, name);
    return {*this, across,
            Axis::ofNumbers(accessibleName(), 0, std::ranges::max(counts_), height() / fontMetrics().height() / 3, 1)};
}

QPointF Histogram::footOf(int bar) const {
    return frame().at(start_ + step_ * (bar + 0.5), 0);
}

int Histogram::barAt(double x) const {
    return std::clamp(static_cast<int>((frame().acrossAt(x) - start_) / step_), 0,
                      static_cast<int>(counts_.size()) - 1);
}

void Histogram::paintPlot(QPainter& painter) const {
    if (counts_.empty()) {
        paintNotice(painter, tr("None of these rows has a time."));
        return;
    }
    const PlotFrame plot = frame();
    if (marked_) {
        const auto [first, last] = std::minmax(marked_->first, marked_->second);
        painter.fillRect(QRectF(QPointF(plot.at(start_ + step_ * first, 0).x(), plot.area().top()),
                                plot.at(start_ + step_ * (last + 1), 0)),
                         faded(palette(), 0.15F));
    }
    plot.paint(painter);
    for (int bar = 0; bar < std::ssize(counts_); ++bar) {
        QRectF box(plot.at(start_ + step_ * (bar + 0.08), counts_[bar]), plot.at(start_ + step_ * (bar + 0.92), 0));
        box.setTop(counts_[bar] > 0 ? std::min(box.top(), box.bottom() - 1.5) : box.bottom());
        painter.fillRect(box, seriesColour(0, palette()));
    }
}

QString Histogram::describe(QPointF pointer) const {
    if (counts_.empty())
        return {};
    const int bar = barAt(pointer.x());
    return names_.isEmpty() ? tr("From %1: %2. Click or drag to see them.")
                                  .arg(formatTime(start_ + step_ * bar), formatCount(counts_[bar]))
                            : tr("%1: %2").arg(names_[bar], formatCount(counts_[bar]));
}

void Histogram::mousePressEvent(QMouseEvent* event) {
    if (names_.isEmpty() && !counts_.empty() && event->button() == Qt::LeftButton)
        marked_ = {barAt(event->position().x()), barAt(event->position().x())};
    update();
}

void Histogram::mouseMoveEvent(QMouseEvent* event) {
    if (marked_)
        marked_->second = barAt(event->position().x());
    update();
}

void Histogram::mouseReleaseEvent(QMouseEvent*) {
    choose();
}

void Histogram::keyPressEvent(QKeyEvent* event) {
    if (!counts_.empty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        const int next = marked_ ? marked_->second + (event->key() == Qt::Key_Left ? -1 : 1) : 0;
        const int bar = std::clamp(next, 0, static_cast<int>(counts_.size()) - 1);
        marked_ = {marked_ && event->modifiers().testFlag(Qt::ShiftModifier) ? marked_->first : bar, bar};
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space) {
        choose();
    } else {
        Plot::keyPressEvent(event);
    }
}

void Histogram::choose() {
    if (const auto bars = std::exchange(marked_, {}))
        Q_EMIT periodChosen(start_ + step_ * std::min(bars->first, bars->second),
                            start_ + step_ * (std::max(bars->first, bars->second) + 1));
    update();
}

} // namespace mps
