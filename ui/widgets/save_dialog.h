#pragma once

#include <QStringList>
#include <QWidget>

namespace mps {

/// Asks where to save. Each filter ends as "CSV (*.csv)" does, and its extension is added to a name without one.
/// Empty where the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& baseName, const QStringList& filters);

} // namespace mps
