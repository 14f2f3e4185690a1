#pragma once

#include <QSplitter>

namespace mps {

/// Two panes whose divide is remembered under `name`. At first they share the room in proportion to the two sizes.
QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation, QWidget* first, int firstSize,
                              QWidget* second, int secondSize);

} // namespace mps
