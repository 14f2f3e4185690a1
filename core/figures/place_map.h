#pragma once

#include "core/figures/figure.h"
#include "core/figures/outlines.h"

namespace mps {

/// Places on a map. Pins that would touch become one, which is a pie of its messages' categories.
class PlaceMap : public Figure {
public:
    struct Pin {
        QString name;
        QPointF at; ///< Projected.
        std::vector<int> rows;
        std::vector<int> ofCategory; ///< Its messages of each of the legend's categories.
        bool isCountry = false;
        bool isChief = false; ///< Of a large event, so always in the frame.
        int place = 0;        ///< In the gazetteer.
        bool isChosen = false;
    };

    struct Category {
        QString name;
        int colour = 0;
    };

    /// Unless it `showsAll`, it frames the places that have four fifths of the messages.
    PlaceMap(std::vector<Pin> pins, std::vector<Category> categories, bool showsAll);

    /// The pins under the pointer, the largest first.
    [[nodiscard]] std::vector<const Pin*> pinsAt(QPointF point, const Canvas& canvas) const;
    /// From the projection to the canvas.
    [[nodiscard]] QTransform transform(const Canvas& canvas) const;

    void paint(QPainter& painter, const Canvas& canvas) const override;
    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override;
    [[nodiscard]] QRectF zoomArea(const Canvas& canvas) const override { return {{}, canvas.size}; }

private:
    struct Cluster {
        QPointF centre;
        std::vector<const Pin*> pins;
        size_t messages = 0;
        double radius = 0;
    };

    [[nodiscard]] std::vector<Cluster> clusters(const Canvas& canvas) const;
    void paintCluster(QPainter& painter, const Canvas& canvas, const Cluster& cluster) const;
    /// In the corner where it hides fewest messages. Returns the space that it took.
    QRectF paintLegend(QPainter& painter, const Canvas& canvas, const std::vector<Cluster>& shown) const;

    std::vector<Pin> pins_;
    std::vector<Category> categories_;
    QRectF frame_;
    const Outlines& outlines_ = Outlines::installed();
};

} // namespace mps
