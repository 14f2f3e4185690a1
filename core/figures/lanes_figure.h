#pragma once

#include "core/figures/figure.h"
#include "core/figures/plot_frame.h"
#include "core/inspection/row_search.h"

namespace mps {

/// Groups of messages over time, each a ridge in a lane. Groups that do not overlap share a lane.
class LanesFigure : public Figure {
public:
    struct Ridge {
        QString name;
        Timeline timeline;
        int colour = -1; ///< Negative for a faint one.
        bool isMarked = false;
    };

    enum class Lanes : uint8_t { Shared, Own };

    /// Earlier ridges get their lanes and their names first. In a lane of its own, every ridge has room for its name.
    explicit LanesFigure(std::vector<Ridge> ridges, Lanes lanes = Lanes::Shared);

    [[nodiscard]] std::optional<int> ridgeAt(QPointF point, const Canvas& canvas) const;
    void paint(QPainter& painter, const Canvas& canvas) const override;
    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override;

    [[nodiscard]] FigurePointer renamed(const Renaming& rename) const override;

private:
    [[nodiscard]] PlotFrame frame(const Canvas& canvas) const;
    [[nodiscard]] std::vector<QRectF> boxes(const Canvas& canvas) const;

    std::vector<Ridge> ridges_;
    Lanes lanes_;
    double start_ = HUGE_VAL;
    double end_ = -HUGE_VAL;
};

void paintSparkline(QPainter& painter, const QRectF& box, const std::vector<int>& counts, const QColor& colour);

} // namespace mps
