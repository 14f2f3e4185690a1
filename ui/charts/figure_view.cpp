#include "ui/charts/figure_view.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace mps {
namespace {

constexpr double deepestZoom = 200;

} // namespace

void FigureView::setFigure(FigurePointer figure, const QString& notice) {
    figure_ = std::move(figure);
    notice_ = notice;
    chosen_ = {};
    setView({0, 0, 1, 1});
    setFocusPolicy(zoomArea().isNull() ? Qt::NoFocus : Qt::StrongFocus);
}

void FigureView::replaceFigure(FigurePointer figure) {
    const QRectF view = view_;
    setFigure(std::move(figure));
    setView(view);
}

Canvas FigureView::canvas() const {
    return {size(), font(), palette(), view_};
}

QString FigureView::describe(QPointF pointer) const {
    return figure_ ? figure_->describe(pointer, canvas()) : QString();
}

void FigureView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    painter.setRenderHint(QPainter::Antialiasing);
    if (!figure_) {
        paintNotice(painter, canvas(), notice_);
        return;
    }
    figure_->paint(painter, canvas());
    if (!chosen_.isNull()) {
        painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(
            QRectF(canvas().shown(chosen_.topLeft(), zoomArea()), canvas().shown(chosen_.bottomRight(), zoomArea())));
    }
}

void FigureView::setView(QRectF view) {
    view.moveTo(std::clamp(view.left(), 0.0, 1 - view.width()), std::clamp(view.top(), 0.0, 1 - view.height()));
    view_ = view;
    update();
}

void FigureView::zoom(double factor, QPointF unit) {
    const double side = std::clamp(view_.width() / factor, 1 / deepestZoom, 1.0);
    setView({unit - (unit - view_.topLeft()) * side / view_.width(), QSizeF(side, side)});
}

void FigureView::wheelEvent(QWheelEvent* event) {
    if (zoomArea().isEmpty())
        event->ignore();
    else
        zoom(std::pow(1.3, event->angleDelta().y() / 120.0), canvas().unitAt(event->position(), zoomArea()));
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    grabbed_ = zoomArea().isEmpty() ? QPointF() : canvas().unitAt(pressed_, zoomArea());
    isDragging_ = false;
    isChoosing_ = event->modifiers().testFlag(Qt::ShiftModifier);
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    isDragging_ = isDragging_ || (event->position() - pressed_).manhattanLength() >= QApplication::startDragDistance();
    if (!isDragging_ || zoomArea().isEmpty())
        return;
    const QPointF unit = canvas().unitAt(event->position(), zoomArea());
    if (isChoosing_)
        chosen_ = QRectF(grabbed_, unit).normalized();
    setView(isChoosing_ ? view_ : view_.translated(grabbed_ - unit));
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !figure_)
        return;
    if (!isDragging_) {
        chosen_ = {};
        update();
        Q_EMIT clicked(event->position());
    } else if (isChoosing_) {
        Q_EMIT boxChosen(QRectF(pressed_, event->position()).normalized());
    }
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto towards = [key](Qt::Key less, Qt::Key more) { return key == more ? 1 : key == less ? -1 : 0; };
    const QPointF way(towards(Qt::Key_Left, Qt::Key_Right), towards(Qt::Key_Up, Qt::Key_Down));
    if (!way.isNull())
        setView(view_.translated(way * view_.width() / 8));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5, view_.center());
    else if (key == Qt::Key_0 || key == Qt::Key_Home)
        setView({0, 0, 1, 1});
    else if (key == Qt::Key_Return)
        Q_EMIT boxChosen(zoomArea());
    else
        Chart::keyPressEvent(event);
}

} // namespace mps
