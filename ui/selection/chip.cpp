#include "ui/selection/chip.h"

#include "core/figures/colours.h"
#include "ui/widgets/labels.h"

#include <QPainter>
#include <QStyle>

namespace mps {

Chip::Chip(const Filter& filter) {
    Filter shown = filter;
    if (filter.range) {
        // Numbers and dates keep their order in a window that is laid out from the right.
        shown.values = {keptLeftToRight(filter.shownRange()).toStdString()};
        shown.range.reset();
    }
    title_ = shown.title().left(300).simplified();
    setObjectName(
        std::array{"period", "event", "category", "place", "account", "class", "check", "column", "search"}.at(
            static_cast<size_t>(filter.kind)) +
        QStringLiteral("Chip"));
    setAccessibleName(tr("Remove the filter “%1”").arg(title_));
    setToolTip(plainToolTip(accessibleName()));

    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

QSize Chip::sizeHint() const {
    const int line = fontMetrics().height();
    return {std::min(fontMetrics().horizontalAdvance(title_), 20 * line) + 2 * line + 4, line + 6};
}

void Chip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor tint = palette().color(QPalette::Link);
    painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(tint));
    tint.setAlphaF(underMouse() ? 0.3F : 0.15F);
    painter.setBrush(tint);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), height() / 2.0, height() / 2.0);

    const int line = fontMetrics().height();
    const QRect words = rect().adjusted(line / 2 + 2, 0, -3 * line / 2, 0);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QStyle::visualRect(layoutDirection(), rect(), words), Qt::AlignCenter,
                     fontMetrics().elidedText(withLatinRunsKept(title_), Qt::ElideRight, words.width()));
    painter.drawText(QStyle::visualRect(layoutDirection(), rect(), {words.right(), 0, line + 4, height()}),
                     Qt::AlignCenter, QStringLiteral("×"));
}

} // namespace mps
