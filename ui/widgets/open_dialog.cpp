#include "ui/widgets/open_dialog.h"

#include "core/io/input.h"

#include <QFileDialog>
#include <QSettings>

namespace mps {

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void rememberRecentFile(const QString& path) {
    constexpr int kept = 6;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, kept));
}

QString lastFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

QStringList askWhatToOpen(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileNames(
        parent, title, lastFolder(),
        QObject::tr("Messages and graphs (%1);;All files (*)").arg(inputPatterns().join(u' ')), nullptr,
        QFileDialog::HideNameFilterDetails);
}

} // namespace mps
