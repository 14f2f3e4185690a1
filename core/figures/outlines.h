#pragma once

#include <QPolygonF>

#include <memory>

namespace mps {

/// In Mercator's projection, where the world is the unit square and north is up.
QPointF projected(double latitude, double longitude);

/// The borders of countries and of their regions, projected.
struct Outlines {
    struct Ring {
        QPolygonF points;
        QRectF bounds;
    };

    /// Those beside the gazetteer, which are read once. Empty where there are none.
    static const Outlines& installed();

    std::vector<Ring> countries;
    std::vector<Ring> regions;
};

} // namespace mps
