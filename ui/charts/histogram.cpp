#include "ui/charts/histogram.h"

#include "ui/widgets/arrow_keys.h"

namespace mps {

void Histogram::setBins(const QString& title, const QStringList& names, std::vector<int> counts) {
    setFigure(bars_ = std::make_shared<const BarFigure>(accessibleName(), title, names, std::move(counts)));
}

void Histogram::setTimeline(const Timeline& timeline) {
    setTimeline(std::make_shared<const BarFigure>(accessibleName(), timeline));
}

void Histogram::setTimeline(const std::shared_ptr<const BarFigure>& bars, const QString& notice) {
    marked_.reset();
    bars_ = bars ? bars : std::make_shared<const BarFigure>(QString(), Timeline());
    setFigure(bars, notice);
    setFocusPolicy(Qt::TabFocus);
}

void Histogram::paintEvent(QPaintEvent* event) {
    if (marked_)
        QPainter(this).fillRect(bars_->columnOf(std::min(marked_->first, marked_->second),
                                                std::max(marked_->first, marked_->second), canvas()),
                                faded(palette(), 0.15F));
    FigureView::paintEvent(event);
}

void Histogram::mousePressEvent(QMouseEvent* event) {
    if (bars_->isTimeline() && !counts().empty() && event->button() == Qt::LeftButton) {
        const int bar = bars_->barAt(event->position().x(), canvas());
        marked_ = {bar, bar};
    }
    update();
}

void Histogram::mouseMoveEvent(QMouseEvent* event) {
    if (marked_)
        marked_->second = bars_->barAt(event->position().x(), canvas());
    update();
}

void Histogram::mouseReleaseEvent(QMouseEvent*) {
    choose();
}

void Histogram::keyPressEvent(QKeyEvent* event) {
    if (!counts().empty() && stepOfArrow(*event) != 0) {
        const int bar =
            std::clamp(marked_ ? marked_->second + stepOfArrow(*event) : 0, 0, static_cast<int>(counts().size()) - 1);
        marked_ = {marked_ && event->modifiers().testFlag(Qt::ShiftModifier) ? marked_->first : bar, bar};
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space) {
        choose();
    } else {
        FigureView::keyPressEvent(event);
    }
}

void Histogram::choose() {
    if (const auto bars = std::exchange(marked_, {}))
        Q_EMIT periodChosen(bars_->startOf(std::min(bars->first, bars->second)),
                            bars_->startOf(std::max(bars->first, bars->second) + 1));
    update();
}

} // namespace mps
