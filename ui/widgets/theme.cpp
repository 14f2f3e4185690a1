#include "ui/widgets/theme.h"

#include "ui/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPainterStateGuard>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>
#include <QToolTip>

namespace mps {
namespace {

/// Fusion outlines a control in a darker shade of the window, which cannot be seen on a dark one.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit)
            outline(*option, *painter, element == PE_IndicatorCheckBox ? 0.5F : 0.25F);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox)
            outline(*option, *painter, 0.25F);
    }

private:
    static void outline(const QStyleOption& option, QPainter& painter, float strength) {
        if (!isDark(option.palette) || option.state.testFlag(State_HasFocus))
            return;
        const QPainterStateGuard guard(&painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(faded(option.palette, strength));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    }
};

QPalette paletteFor(bool dark) {
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0xf7f8fa, 0x343941), pick(0xf0f2f5, 0x24272d));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1a1c21));
    palette.setColor(QPalette::AlternateBase, pick(0xf6f8fa, 0x20232a));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x343941));
    palette.setColor(QPalette::PlaceholderText, pick(0x5b6470, 0xa3abb7));
    palette.setColor(QPalette::Link, pick(0x0b62b8, 0x79b8f8));
    palette.setColor(QPalette::Highlight, QColor(0x1769c4));
    palette.setColor(QPalette::Accent, QColor(0x1769c4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1b2028, 0xe8eaee));
        palette.setColor(QPalette::Disabled, role, pick(0x8a929d, 0x7b838f));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, pick(0xa9b1bb, 0x565d68));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    static QMetaObject::Connection following;
    QObject::disconnect(following);
    const QStyleHints* hints = QGuiApplication::styleHints();
    const auto apply = [theme, hints] {
        const QPalette palette = paletteFor(theme == Theme::Dark ||
                                            (theme == Theme::System && hints->colorScheme() == Qt::ColorScheme::Dark));
        QApplication::setPalette(palette);
        QToolTip::setPalette(palette);
        recolourIcons();
    };
    QApplication::setStyle(new OutlinedStyle);
    apply();
    following = QObject::connect(hints, &QStyleHints::colorSchemeChanged, qApp, apply);
}

} // namespace mps
