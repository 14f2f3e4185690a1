#pragma once

#include "core/inspection/row_search.h"
#include "ui/charts/plot.h"

namespace mps {

/// Counts as bars, over named bins or over time.
class Histogram : public Plot {
    Q_OBJECT

public:
    Histogram(const QString& objectName, const QString& countTitle);

    void setBins(const QString& title, const QStringList& names, std::vector<int> counts);
    void setTimeline(const Timeline& timeline);
    [[nodiscard]] const std::vector<int>& counts() const { return counts_; }
    [[nodiscard]] QPointF footOf(int bar) const;

Q_SIGNALS:
    /// By a click on a bar of a timeline, or a drag over several.
    void periodChosen(double start, double end);

protected:
    void paintPlot(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF pointer) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] PlotFrame frame() const;
    [[nodiscard]] int barAt(double x) const;
    void choose();

    QString binTitle_;
    QStringList names_; ///< Empty for a timeline.
    std::vector<int> counts_;
    double start_ = 0;
    double step_ = 1;
    std::optional<std::pair<int, int>> marked_;
};

} // namespace mps
