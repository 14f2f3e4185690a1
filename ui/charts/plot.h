#pragma once

#include <QWidget>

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

/// The place of a chart's values within a widget, and the axes around it.
class PlotFrame {
public:
    PlotFrame(const QWidget& widget, Axis across, Axis up, double rightMargin = 14);

    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] QPointF at(double across, double up) const;
    [[nodiscard]] double acrossAt(double x) const;
    void paint(QPainter& painter) const;

private:
    const QWidget& widget_;
    Axis across_;
    Axis up_;
    QRectF area_;
};

/// A chart that paints itself, and tells what is under the pointer.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot(const QString& objectName, const QString& accessibleName);

protected:
    virtual void paintPlot(QPainter& painter) const = 0;
    [[nodiscard]] virtual QString describe(QPointF pointer) const = 0;
    void paintNotice(QPainter& painter, const QString& text) const;

    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

} // namespace mps
