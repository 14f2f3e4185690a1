#include "core/figures/colours.h"

#include <array>
#include <cmath>

namespace mps {

QColor typeColour(int number) {
    constexpr std::array<QRgb, 8> colours{0x56b4e9, 0xe69f00, 0x2fbf94, 0xcc79a7,
                                          0xf0e442, 0xe8793a, 0x9fa8f0, 0xb4b4b4};
    return colours[number % colours.size()];
}

QColor seriesColour(int number, const QPalette& palette) {
    using Colours = std::array<QRgb, seriesColourCount>;
    constexpr Colours onLight{0x0072b2, 0xd55e00, 0x009e73, 0xb8478f, 0xc99700,
                              0x332288, 0x3aa6d9, 0x882255, 0x7a7a1f, 0x444444};
    constexpr Colours onDark{0x4da3e8, 0xf58438, 0x2fcf9f, 0xe48ac0, 0xf0cf42,
                             0xa596ff, 0x9fe0f5, 0xe85a76, 0xb4c45a, 0xd8d8d8};
    return (isDark(palette) ? onDark : onLight)[number % seriesColourCount];
}

QColor paletteColour(int place, const QPalette& palette) {
    // The two catch-alls of the built-in scheme come last, and are dull.
    constexpr std::array<QRgb, seriesColourCount> ofCategories{0xe8cf5a, 0xee8866, 0x5b8fd0, 0xc23b4e, 0xa06fd0,
                                                               0xffaabb, 0x44bb99, 0x99d5f5, 0xa3ab55, 0x9a8f85};
    if (place < 0)
        return faded(palette, 0.25F);
    return place < seriesColourCount ? seriesColour(place, palette) : QColor(ofCategories[place % seriesColourCount]);
}

QColor faded(const QPalette& palette, float strength) {
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), text.redF(), strength),
                            std::lerp(base.greenF(), text.greenF(), strength),
                            std::lerp(base.blueF(), text.blueF(), strength));
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightnessF() < 0.5;
}

QPalette paperPalette() {
    QPalette palette(Qt::white, Qt::white);
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, QColor(0x1b2028));
    palette.setColor(QPalette::PlaceholderText, QColor(0x5b6470));
    return palette;
}

} // namespace mps
