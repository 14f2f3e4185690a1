#include "ui/widgets/chip_bar.h"

#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace mps {

ChipBar::ChipBar() {
    (new QHBoxLayout(this))->setContentsMargins({});
}

void ChipBar::clear() {
    // One of them may be in the middle of its click.
    for (QPushButton* chip : findChildren<QPushButton*>()) {
        chip->hide();
        chip->deleteLater();
    }
}

void ChipBar::add(const char* name, const QString& text, const std::function<void()>& remove) {
    const QString help = tr("Remove the filter “%1”").arg(text);
    QString shown = fontMetrics().elidedText(text, Qt::ElideRight, 16 * fontMetrics().height());
    QPushButton* chip = actionButton(name, shown.replace(u'&', "&&") + QStringLiteral("  ×"), help, remove);
    chip->setAccessibleName(help);
    layout()->addWidget(chip);
}

} // namespace mps
