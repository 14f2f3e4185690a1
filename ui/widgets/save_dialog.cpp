#include "ui/widgets/save_dialog.h"

#include <QFileDialog>
#include <QSettings>

namespace mps {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& baseName, const QStringList& filters) {
    const auto extensionOf = [](const QString& filter) { return filter.section(u'.', -1).chopped(1); };
    QFileDialog dialog(parent, title, QSettings().value("exportFolder").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensionOf(filters.first()));
    dialog.selectFile(baseName + u'.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(extensionOf(filter)); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue("exportFolder", QFileInfo(dialog.selectedFiles().first()).path());
    return dialog.selectedFiles().first();
}

} // namespace mps
