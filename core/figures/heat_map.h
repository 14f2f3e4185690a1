#pragma once

#include "core/data/graph/matrix.h"
#include "core/figures/figure.h"

#include <optional>

namespace mps {

/// A table of values as shades. It can be zoomed, so it stays usable with hundreds of rows.
class HeatMap : public Figure {
public:
    struct Content {
        QString rowTitle;
        QString columnTitle;
        QStringList rows;
        QStringList columns;
        DenseMatrix values; ///< NaN for a cell that has none.
        DenseMatrix shades; ///< From 0 to 1, or to -1 for a second colour.
        int decimals = 2;
    };
    struct Cell {
        int row = 0;
        int column = 0;
    };

    explicit HeatMap(Content content) : content_(std::move(content)) {}

    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point, const Canvas& canvas) const;
    [[nodiscard]] QRectF boxOf(Cell cell, const Canvas& canvas) const { return boxIn(cell, zoomArea(canvas), canvas); }

    void paint(QPainter& painter, const Canvas& canvas) const override;
    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override;
    [[nodiscard]] QRectF zoomArea(const Canvas& canvas) const override;

    [[nodiscard]] FigurePointer renamed(const Renaming& rename) const override;

private:
    [[nodiscard]] QRectF boxIn(Cell cell, const QRectF& area, const Canvas& canvas) const;
    [[nodiscard]] bool turnsColumnNames(const Canvas& canvas) const;
    void paintNames(QPainter& painter, const QRectF& area, const Canvas& canvas) const;

    Content content_;
};

} // namespace mps
