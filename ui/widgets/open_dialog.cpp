#include "ui/widgets/open_dialog.h"

#include "core/formats/input/input.h"
#include "ui/shell/start_page.h"

#include <QFileDialog>

namespace mps {

QString lastFolder() {
    const QStringList recent = StartPage::recentFiles();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

QStringList askWhatToOpen(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileNames(
        parent, title, lastFolder(),
        QObject::tr("Messages and graphs (%1);;All files (*)").arg(inputPatterns().join(u' ')), nullptr,
        QFileDialog::HideNameFilterDetails);
}

} // namespace mps
