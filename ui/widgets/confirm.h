#pragma once

#include <QWidget>

#include <functional>

namespace mps {

/// Asks before something is deleted for good. Enter and Escape both keep it.
void confirmDeletion(QWidget* parent, const QString& question, const std::function<void()>& remove);

} // namespace mps
