#include "ui/widgets/icons.h"

#include "core/data/installation.h"

#include <QFontDatabase>
#include <QPainter>

namespace mps {

QIcon iconNamed(const char* name) {
    static const bool hasFont = [] {
        const QStringList families = QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(
            qEnvironmentVariable("METAPATH_ICONS", installedPart("icons")) + "/icons.ttf"));
        if (!families.isEmpty())
            QIcon::setThemeName(families.first());
        return !families.isEmpty();
    }();
    return hasFont ? QIcon::fromTheme(QLatin1StringView(name)) : QIcon();
}

// An icon keeps its last picture until the theme's name changes.
void recolourIcons() {
    if (iconNamed("table").isNull())
        return;
    const QString name = QIcon::themeName();
    QIcon::setThemeName({});
    QIcon::setThemeName(name);
}

QIcon swatchOf(const QColor& colour) {
    QPixmap square(32, 32);
    square.fill(colour);
    QIcon swatch(square);
    square.fill(Qt::white);
    QPainter(&square).fillRect(4, 4, 24, 24, colour);
    swatch.addPixmap(square, QIcon::Selected);
    return swatch;
}

} // namespace mps
