#pragma once

#include <QWidget>

namespace mps {

/// Latest first.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
/// Of the file that was opened last.
QString lastFolder();
/// Files of messages or graphs; none where the user cancels.
QStringList askWhatToOpen(QWidget* parent, const QString& title);

} // namespace mps
