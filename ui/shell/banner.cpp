#include "ui/shell/banner.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPainter>

namespace mps {

Banner::Banner() : text_(plainLabel()) {
    text_->setObjectName("error");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setShortcut(QKeySequence::Cancel);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 8, 12, 8);
    layout->addWidget(text_, 1);
    layout->addWidget(dismiss);
    hide();
}

void Banner::showError(const QString& message) {
    text_->setText(message);
    show();
    QAccessibleAnnouncementEvent announcement(this, message);
    QAccessible::updateAccessibility(&announcement);
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(isDark(palette()) ? 0x4a2326 : 0xfde7e7));
    painter.fillRect(0, 0, 4, height(), QColor(0xd13438));
}

} // namespace mps
