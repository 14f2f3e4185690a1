#pragma once

#include "core/data/graph/meta_graph.h"

#include <QStyledItemDelegate>

namespace mps {

/// Draws each row's meta-graph as a small diagram.
class MetaGraphDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    std::vector<MetaGraphDescription> shapes;
};

} // namespace mps
