#include "core/figures/outlines.h"

#include "core/features/places/gazetteer.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtMath>

namespace mps {
namespace {

std::vector<Outlines::Ring> ringsOf(const QJsonArray& layer) {
    std::vector<Outlines::Ring> rings;
    for (const auto& ring : layer) {
        const QJsonArray degrees = ring.toArray();
        QPolygonF points;
        for (qsizetype place = 0; place + 1 < degrees.size(); place += 2)
            points << projected(degrees[place + 1].toDouble(), degrees[place].toDouble());
        rings.push_back({points, points.boundingRect()});
    }
    return rings;
}

} // namespace

QPointF projected(double latitude, double longitude) {
    const double north = std::asinh(std::tan(qDegreesToRadians(std::clamp(latitude, -85.0, 85.0))));
    return {0.5 + longitude / 360, 0.5 - north / (2 * M_PI)};
}

const Outlines& Outlines::installed() {
    static const Outlines outlines = [] {
        QFile file(Gazetteer::folder() + "/outlines.json");
        const QJsonDocument layers =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        return Outlines{ringsOf(layers["countries"].toArray()), ringsOf(layers["regions"].toArray())};
    }();
    return outlines;
}

} // namespace mps
