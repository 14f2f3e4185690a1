#include "ui/schema/schema_diagram.h"

#include "ui/schema/schema_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/path_chips.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <set>

namespace mps {
namespace {

constexpr double radius = 24;
constexpr double loopRadius = 17;
constexpr int widestCaption = 170;
constexpr int relationsListed = 4;

} // namespace

SchemaDiagram::SchemaDiagram() {
    setObjectName("diagram");
    setAccessibleName(tr("Schema diagram"));
    setMinimumSize(340, 300);
}

void SchemaDiagram::setSchema(const Schema& schema) {
    schema_ = schema;
    places_ = layOut(schema);
    QStringList description;
    for (int type = 0; type < std::ssize(schema.types); ++type)
        description << toQt(schema.types[type].name) + ": " + captionOfType(type).replace(u'\n', QStringLiteral(", "));
    setAccessibleDescription(description.join(u'\n'));
    update();
}

QPointF SchemaDiagram::centreOf(int type) const {
    const int lineHeight = fontMetrics().height();
    const QRectF area =
        QRectF(rect()).adjusted(80, radius + 2 * loopRadius + 2 * lineHeight, -80, -radius - 4 * lineHeight);
    return {area.left() + area.width() * places_[type].x(), area.top() + area.height() * places_[type].y()};
}

QString SchemaDiagram::captionOfType(int type) const {
    const NodeType& own = schema_.types[type];
    return tr("%1 nodes").arg(formatCount(own.count)) + u'\n' +
           (own.featureWidth > 0 ? tr("%1 features").arg(formatCount(own.featureWidth)) : tr("no features"));
}

QString SchemaDiagram::captionOfLinks(int first, int second) const {
    std::vector<const Relation*> between;
    for (const Relation& relation : schema_.relations)
        if (std::minmax(relation.source, relation.target) == std::minmax(first, second))
            between.push_back(&relation);
    const bool isOneKind = between.size() == 1 || (between.size() == 2 && between[0]->source != between[1]->source &&
                                                   between[0]->links == between[1]->links);
    if (isOneKind)
        return tr("%1 links").arg(formatCount(between[0]->links));
    QStringList lines;
    for (const Relation* relation : between)
        lines << tr("%1: %2").arg(toQt(relation->name), formatCount(relation->links));
    if (lines.size() > relationsListed)
        lines = lines.first(relationsListed - 1) << tr("and %1 more").arg(lines.size() - relationsListed + 1);
    return lines.join(u'\n');
}

void SchemaDiagram::paintCaption(QPainter& painter, QPointF centre, const QString& text) const {
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = painter.fontMetrics().elidedText(line, Qt::ElideMiddle, widestCaption);
    QRectF area = painter.boundingRect(QRectF(), Qt::AlignCenter, lines.join(u'\n')).adjusted(-3, 0, 3, 0);
    area.moveCenter(centre);
    painter.fillRect(area, palette().base());
    painter.drawText(area, Qt::AlignCenter, lines.join(u'\n'));
}

void SchemaDiagram::paintType(QPainter& painter, int type) const {
    const NodeType& own = schema_.types[type];
    const QPointF centre = centreOf(type);
    const double lineHeight = fontMetrics().height();
    const bool isTarget = type == schema_.target;
    painter.setPen(QPen(palette().text(), 2));
    painter.setBrush(palette().base());
    if (isTarget)
        painter.drawEllipse(centre, radius + 4, radius + 4);
    painter.setFont(scaledFont(font(), 1.9));
    paintChip(painter, {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, own.letter, own.colour);
    painter.setFont(scaledFont(font(), 1, true));
    const QPointF title = centre + QPointF(0, radius + 7 + lineHeight / 2);
    paintCaption(painter, title, isTarget ? tr("%1 (target)").arg(toQt(own.name)) : toQt(own.name));
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    paintCaption(painter, title + QPointF(0, 1.5 * lineHeight), captionOfType(type));
}

void SchemaDiagram::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    std::set<std::pair<int, int>> pairs;
    for (const Relation& relation : schema_.relations)
        pairs.insert(std::minmax(relation.source, relation.target));

    const QPointF toLoop(0, -radius - loopRadius + 8);
    painter.setPen(QPen(faded(palette(), 0.35F), 2));
    for (const auto& [first, second] : pairs) {
        if (first == second)
            painter.drawEllipse(centreOf(first) + toLoop, loopRadius, loopRadius);
        else
            painter.drawLine(centreOf(first), centreOf(second));
    }
    painter.setPen(palette().color(QPalette::Text));
    for (const auto& [first, second] : pairs) {
        const QString caption = captionOfLinks(first, second);
        const double height = static_cast<double>(caption.count(u'\n') + 1) * fontMetrics().height();
        const auto [upper, lower] =
            std::minmax({centreOf(first), centreOf(second)}, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        // The upper type's own caption hangs over the start of the line.
        const double along = lower.y() - upper.y() > radius ? 0.58 : 0.5;
        paintCaption(painter,
                     first == second ? upper + toLoop - QPointF(0, loopRadius + 3 + height / 2)
                                     : upper + (lower - upper) * along,
                     caption);
    }
    for (int type = 0; type < std::ssize(schema_.types); ++type)
        paintType(painter, type);
}

} // namespace mps
