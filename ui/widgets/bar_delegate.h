#pragma once

#include <QStyledItemDelegate>

namespace mps {

/// The role under which a model gives the length of a cell's bar, from 0 to 1.
constexpr int barRole = Qt::UserRole + 1;

/// Draws a pale bar behind a cell's text.
class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace mps
