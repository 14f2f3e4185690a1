#pragma once

#include "core/figures/figure.h"
#include "core/figures/plot_frame.h"

namespace mps {

/// Predicted against true values, with the line on which they would be equal.
class FitFigure : public Figure {
    Q_DECLARE_TR_FUNCTIONS(FitFigure)
public:
    /// Each point has the true value as its x. There must be one at least.
    FitFigure(QString quantity, std::vector<QPointF> points);

    [[nodiscard]] std::optional<int> pointAt(QPointF place, const Canvas& canvas) const;
    void paint(QPainter& painter, const Canvas& canvas) const override;
    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override;

private:
    [[nodiscard]] PlotFrame frame(const Canvas& canvas) const;

    QString quantity_;
    std::vector<QPointF> points_;
    double least_ = HUGE_VAL;
    double most_ = -HUGE_VAL;
};

} // namespace mps
