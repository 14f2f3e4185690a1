#include "ui/widgets/confirm.h"

#include <QMessageBox>
#include <QPushButton>

namespace mps {

void confirmDeletion(QWidget* parent, const QString& question, const std::function<void()>& remove) {
    auto* box = new QMessageBox(QMessageBox::Warning, QMessageBox::tr("Delete for good?"), question,
                                QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton* button = box->addButton(QMessageBox::tr("&Delete"), QMessageBox::DestructiveRole);
    button->setObjectName("confirmDeletion");
    QObject::connect(button, &QPushButton::clicked, parent, remove);
    box->open();
}

} // namespace mps
