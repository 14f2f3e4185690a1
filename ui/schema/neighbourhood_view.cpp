#include "ui/schema/neighbourhood_view.h"

#include "core/workflows/privacy.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/path_chips.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <numbers>

namespace mps {
namespace {

constexpr double nearRing = 0.62;

double radiusOf(const Neighbourhood::Member& member) {
    return member.parent < 0 ? 17 : member.parent == 0 ? 12 : 8;
}

QStringList namesOf(const Neighbourhood& around, const PreparedData& data, const Redactor& redactor) {
    QStringList names;
    for (const Neighbourhood::Member& member : around.members)
        names << toQt(redactedNodeName(data, redactor, member.node.type, member.node.number)).left(200).simplified();
    return names;
}

} // namespace

NeighbourhoodView::NeighbourhoodView() : Chart("neighbourhood", tr("Neighbourhood")) {
    setFocusPolicy(Qt::StrongFocus);
}

void NeighbourhoodView::setNeighbourhood(const PreparedPointer& prepared, const Neighbourhood& around) {
    data_ = prepared;
    around_ = around;
    focused_ = 0;
    places_.clear();
    names_ = namesOf(around, *prepared, {});
    const auto childrenOf = [&](int parent) {
        return static_cast<double>(std::ranges::count(around.members, parent, &Neighbourhood::Member::parent));
    };
    const double sector = 2 * std::numbers::pi / std::max(childrenOf(0), 1.0);
    std::map<int, double> placed;
    for (const Neighbourhood::Member& member : around.members) {
        const double place = placed[member.parent]++;
        const double spread = std::min(sector, 1.0) * ((place + 0.5) / childrenOf(member.parent) - 0.5);
        const double angle = member.parent == 0 ? sector * (place + 0.25) : sector * (member.parent - 0.75) + spread;
        places_.push_back(QPointF(std::sin(angle), -std::cos(angle)) * (member.parent < 0    ? 0
                                                                        : member.parent == 0 ? nearRing
                                                                                             : 1));
    }
    update();
}

void NeighbourhoodView::save() {
    redactor_.start(
        [data = data_, around = around_](const Job& job) {
            return namesOf(around, *data, redactorFor(*data->dataset, UserNames::Replaced, job));
        },
        [this, asked = names_](const QStringList& redacted) {
            if (asked != names_)
                return;
            names_ = redacted;
            Chart::save();
            names_ = namesOf(around_, *data_, {});
            update();
        });
}

QPointF NeighbourhoodView::placeOf(int member) const {
    return QRectF(rect()).center() +
           QPointF(places_[member].x() * (width() / 2.0 - 14), places_[member].y() * (height() / 2.0 - 14));
}

std::optional<int> NeighbourhoodView::memberAt(QPointF point) const {
    for (int member = 0; member < std::ssize(places_); ++member)
        if (QLineF(point, placeOf(member)).length() <= radiusOf(around_.members[member]) + 3)
            return member;
    return std::nullopt;
}

void NeighbourhoodView::paintName(QPainter& painter, int member, std::vector<QRectF>& taken) const {
    const Neighbourhood::Member& own = around_.members[member];
    const QString name =
        fontMetrics().elidedText(names_[member], Qt::ElideRight, member == 0 ? width() / 3 : width() / 6);
    QRectF box(0, 0, fontMetrics().horizontalAdvance(name) + 4, fontMetrics().height());
    const double below = radiusOf(own) + box.height() / 2 + 1;
    box.moveCenter(placeOf(member) + QPointF(0, places_[member].y() < 0 ? -below : below));
    if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
        box.moveCenter(2 * placeOf(member) - box.center());
    taken.push_back(box);
    QColor veil = palette().color(QPalette::Base);
    veil.setAlphaF(0.8F);
    painter.fillRect(box, veil);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, name);
}

void NeighbourhoodView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [from, to] : around_.links) {
        const bool isOfTree = around_.members[to].parent == from;
        painter.setPen(QPen(faded(palette(), isOfTree ? 0.35F : 0.1F), from == 0 ? 2 : 1));
        painter.drawLine(placeOf(from), placeOf(to));
    }
    for (int member = 0; member < std::ssize(places_); ++member) {
        const NodeType& type = data_->schema.types[around_.members[member].node.type];
        const double radius = radiusOf(around_.members[member]);
        painter.setFont(scaledFont(font(), radius / 11));
        paintChip(painter, {placeOf(member) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, type.letter,
                  type.colour);
        painter.setPen(QPen(palette().link(), 2));
        painter.setBrush(Qt::NoBrush);
        if (member == focused_ && hasFocus())
            painter.drawEllipse(placeOf(member), radius + 3, radius + 3);
    }
    painter.setFont(font());
    std::vector<QRectF> taken;
    for (int member = 0; member < std::ssize(places_); ++member)
        if (around_.members[member].parent <= 0 || member == focused_)
            paintName(painter, member, taken);
}

QString NeighbourhoodView::describe(QPointF pointer) const {
    const std::optional<int> member = memberAt(pointer);
    if (!member)
        return {};
    const auto& [node, parent, degree] = around_.members[*member];
    return tr("%1\n%2 · links: %3")
        .arg(toQt(data_->nodeName(node.type, node.number)).left(500), toQt(data_->schema.types[node.type].name),
             formatCount(degree));
}

void NeighbourhoodView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> member = memberAt(event->position()); member && event->button() == Qt::LeftButton)
        Q_EMIT nodeChosen(around_.members[*member].node);
}

void NeighbourhoodView::keyPressEvent(QKeyEvent* event) {
    const auto count = static_cast<int>(places_.size());
    if (count > 0 && event->key() == Qt::Key_Return) {
        Q_EMIT nodeChosen(around_.members[focused_].node);
    } else if (count > 0 && stepOfArrow(*event) != 0) {
        focused_ = (focused_ + count + stepOfArrow(*event)) % count;
        update();
    } else {
        Chart::keyPressEvent(event);
    }
}

} // namespace mps
