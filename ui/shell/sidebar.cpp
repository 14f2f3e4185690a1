#include "ui/shell/sidebar.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace mps {
namespace {

/// The first page that a group shows carries the group's title.
constexpr int groupRole = Qt::UserRole;

int heightOfGroup(const QStyleOptionViewItem& option, const QModelIndex& index) {
    return index.data(groupRole).toString().isEmpty() ? 0 : option.fontMetrics.height() + 12;
}

class PageDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QRect area = option.rect.adjusted(6, 2 + heightOfGroup(option, index), -6, 0);
        painter->save();
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->setFont(scaledFont(option.font, 0.9, true));
        painter->drawText(QRect(area.left() + 4, option.rect.top(), area.width() - 8, heightOfGroup(option, index)),
                          Qt::AlignBottom, index.data(groupRole).toString());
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
        const int side = option.fontMetrics.height() + 2;
        const auto placed = [&](const QRect& box) { return QStyle::visualRect(option.direction, area, box); };
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, placed({area.left() + 8, area.center().y() - side / 2, side, side}), Qt::AlignCenter,
                   isCurrent ? QIcon::Selected : QIcon::Normal);
        painter->drawText(placed(area.adjusted(side + 16, 0, -6, 0)), Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QFontMetrics(scaledFont(option.font, 1.08, true)).horizontalAdvance(index.data().toString()) +
                    option.fontMetrics.height() + 42,
                2 * option.fontMetrics.height() + 4 + heightOfGroup(option, index)};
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

void Sidebar::showPages(const std::vector<PageInfo>& pages) {
    QString group;
    for (int row = 0; const PageInfo& page : pages) {
        QListWidgetItem* own = row < count() ? item(row) : new QListWidgetItem(this);
        own->setText(page.title);
        own->setIcon(iconNamed(page.icon));
        own->setToolTip(plainToolTip(page.answers));
        own->setData(groupRole,
                     page.applies && std::exchange(group, page.group) != page.group ? page.group : QString());
        setRowHidden(row++, !page.applies);
    }
    doItemsLayout();
    setFixedWidth(sizeHintForColumn(0));
}

} // namespace mps
