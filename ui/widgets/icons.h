#pragma once

#include <QIcon>

namespace mps {

/// By its name among the Material Design Icons, in the colour of the text. Null where that font is not installed.
QIcon iconNamed(const char* name);

/// Call after a change of the palette.
void recolourIcons();

/// A square of this colour, which also shows on a chosen row.
QIcon swatchOf(const QColor& colour);

} // namespace mps
