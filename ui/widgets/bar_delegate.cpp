#include "ui/widgets/bar_delegate.h"

#include <QPainter>

namespace mps {

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QColor colour = option.palette.color(QPalette::Link);
    colour.setAlphaF(0.25F);
    QRectF bar = option.rect.adjusted(2, 3, -2, -3);
    bar.setWidth(bar.width() * index.data(barRole).toDouble());
    painter->fillRect(QStyle::visualRect(option.direction, option.rect, bar.toRect()), colour);
    QStyledItemDelegate::paint(painter, option, index);
}

} // namespace mps
