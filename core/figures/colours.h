#pragma once

#include <QColor>
#include <QPalette>

namespace mps {

/// Colour-blind-safe (Okabe and Ito), light enough for a black letter, and the same in both themes.
QColor typeColour(int number);

constexpr int seriesColourCount = 10;
QColor seriesColour(int number, const QPalette& palette);

/// A place in both palettes: that of the series, and then that of the categories. A negative one is faint.
QColor paletteColour(int place, const QPalette& palette);
constexpr int colourOfCategory(int category) {
    return seriesColourCount + category % seriesColourCount;
}

/// The text colour, faded into the background: 1 is text and 0 is background.
QColor faded(const QPalette& palette, float strength);
bool isDark(const QPalette& palette);

/// Dark on white, for files, whatever the window's theme.
QPalette paperPalette();

} // namespace mps
