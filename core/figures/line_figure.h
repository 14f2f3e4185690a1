#pragma once

#include "core/figures/plot_frame.h"

namespace mps {

struct ChartLine {
    QString name;
    int colour = -1;            ///< Of the series palette; negative for a faint line.
    std::vector<double> values; ///< From step 1. NaN leaves a gap.
    bool isDashed = false;
    std::vector<double> spreads; ///< Drawn as whiskers, where there are any.
};

/// A vertical line with a label.
struct ChartMark {
    int epoch = 0;
    QString label;
    bool isUsers = false; ///< A change that the user made, which stands out.
};

void paintMarks(QPainter& painter, const Canvas& canvas, const PlotFrame& plot, const std::vector<ChartMark>& marks);

/// Lines over epochs or over named steps, each named at its end.
class LineFigure : public Figure {
public:
    struct Content {
        QString stepTitle;
        QString valueTitle;
        std::vector<ChartLine> lines; ///< Later ones lie on top.
        std::vector<ChartMark> marks;
        QStringList stepNames; ///< Empty where the steps are numbered.
        int lowestRank = 0;    ///< Above 0 the values are ranks, with 1 on top, and any below this lie at the bottom.
        bool joinsPoints = true;
    };

    explicit LineFigure(Content content) : content_(std::move(content)) {}

    [[nodiscard]] const Content& content() const { return content_; }
    void paint(QPainter& painter, const Canvas& canvas) const override;
    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override;

private:
    [[nodiscard]] PlotFrame frame(const Canvas& canvas) const;
    [[nodiscard]] QPointF placeOf(const PlotFrame& plot, const ChartLine& line, size_t step) const;
    void paintLine(QPainter& painter, const Canvas& canvas, const PlotFrame& plot, const ChartLine& line) const;
    void paintNames(QPainter& painter, const Canvas& canvas, const PlotFrame& plot) const;

    Content content_;
};

} // namespace mps
