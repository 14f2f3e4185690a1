#pragma once

#include <QWidget>

namespace mps {

/// Asks for a name, and gives it to `use` unless it is empty. With `choices`, one of those can be picked as well.
void askForName(QWidget* parent, const QString& title, const QString& question, const QString& first,
                const QStringList& choices, const std::function<void(const QString&)>& use);

} // namespace mps
