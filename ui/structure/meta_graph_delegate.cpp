#include "ui/structure/meta_graph_delegate.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/path_chips.h"

#include <QPainter>

namespace mps {

void MetaGraphDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    using Node = MetaGraphDescription::Node;
    const MetaGraphDescription& shape = shapes.at(index.row());
    painter->save();
    paintEmptyCell(*painter, option);
    const double rows = 2 * std::ranges::max(shape.nodes, {}, &Node::row).row + 1;
    const double columns = std::ranges::max(shape.nodes, {}, &Node::column).column + 1;
    const double full = option.fontMetrics.height() + 1;
    const double chip =
        std::min({full, (option.rect.height() - 7) / rows, (option.rect.width() - 8) / (1.25 * columns)});
    const auto centreOf = [&](const Node& node) {
        return QPointF(option.rect.left() + 4 + chip * (0.5 + 1.25 * node.column),
                       QRectF(option.rect).center().y() + chip * node.row);
    };
    painter->setRenderHint(QPainter::Antialiasing);
    for (const auto& [from, to] : shape.links)
        painter->drawLine(centreOf(shape.nodes[from]), centreOf(shape.nodes[to]));
    painter->setFont(scaledFont(option.font, chip / full));
    for (const Node& node : shape.nodes)
        paintChip(*painter, {centreOf(node) - QPointF(chip, chip) / 2, QSizeF(chip, chip)}, node.step.letter,
                  node.step.colour);
    painter->restore();
}

} // namespace mps
