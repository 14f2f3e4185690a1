#include "ui/shell/sidebar.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace mps {
namespace {

class PageDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QRect area = option.rect.adjusted(6, 4, -6, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) &&
                                option.state.testFlag(QStyle::State_KeyboardFocusChange)
                            ? QPen(option.palette.text(), 1.5)
                            : QPen(Qt::NoPen));
        painter->setBrush(isCurrent ? option.palette.color(QPalette::Highlight) : faded(option.palette, 0.08F));
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver))
            painter->drawRoundedRect(area, 5, 5);
        painter->setPen(option.palette.color(isCurrent ? QPalette::HighlightedText : QPalette::Text));
        painter->setFont(scaledFont(option.font, 1.08, isCurrent));
        painter->drawText(area.adjusted(12, 0, -12, 0), Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QFontMetrics(scaledFont(option.font, 1.08, true)).horizontalAdvance(index.data().toString()) + 44,
                2 * option.fontMetrics.height() + 8};
    }
};

} // namespace

Sidebar::Sidebar() {
    setObjectName("sidebar");
    setAccessibleName(tr("Pages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new PageDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
}

void Sidebar::addPage(const QString& title, const QString& help) {
    addItem(title);
    item(count() - 1)->setToolTip(plainToolTip(help));
    setFixedWidth(sizeHintForColumn(0));
}

} // namespace mps
