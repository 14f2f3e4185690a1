#include "ui/widgets/card.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace mps {

Card::Card(const QString& heading, QWidget* content)
    : body_(new QVBoxLayout(this)), header_(new QHBoxLayout), heading_(plainLabel({}, TextStyle::Heading)) {
    body_->setContentsMargins(10, 8, 10, 8);
    body_->setSpacing(4);
    header_->addWidget(heading_, 1);
    body_->addLayout(header_);
    setHeading(heading);
    if (content)
        body_->addWidget(content, 1);
}

void Card::setHeading(const QString& heading) {
    heading_->setText(heading);
    heading_->setHidden(heading.isEmpty());
}

void Card::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(palette(), 0.14F));
    painter.setBrush(palette().color(QPalette::Active, QPalette::Base));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

QLayout* rowOf(const QWidgetList& widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget, row->count() == 0 ? 1 : 0);
    return row;
}

QWidget* emptyState(const QString& title, const QString& advice) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(60, 0, 60, 0);
    layout->addStretch(2);
    for (QLabel* label : {plainLabel(title, TextStyle::Title), plainLabel(advice, TextStyle::Muted)}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addStretch(3);
    return page;
}

} // namespace mps
