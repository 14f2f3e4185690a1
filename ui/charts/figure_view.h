#pragma once

#include "ui/charts/chart.h"

#include <optional>

namespace mps {

/// Shows a figure. One that can be zoomed takes the wheel or + and −, and pans by a drag or the arrow keys.
class FigureView : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    /// With a null figure the view shows the notice.
    void setFigure(FigurePointer figure, const QString& notice = {});
    /// It keeps the zoom.
    void replaceFigure(FigurePointer figure);
    [[nodiscard]] FigurePointer figure() override { return figure_; }
    [[nodiscard]] Canvas canvas() const override;

Q_SIGNALS:
    void clicked(QPointF point);
    /// By a drag with Shift held.
    void boxChosen(const QRectF& box);

protected:
    [[nodiscard]] QString describe(QPointF pointer) const override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF zoomArea() const { return figure_ ? figure_->zoomArea(canvas()) : QRectF(); }
    void zoom(double factor, QPointF unit);
    void setView(QRectF view);

    FigurePointer figure_;
    QString notice_;
    QRectF view_{0, 0, 1, 1};
    QRectF chosen_; ///< In the figure's units, so that it follows the zoom.
    QPointF pressed_;
    QPointF grabbed_;
    bool isDragging_ = false;
    bool isChoosing_ = false;
};

} // namespace mps
