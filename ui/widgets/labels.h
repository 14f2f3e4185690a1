#pragma once

#include <QLabel>
#include <QPushButton>

#include <optional>
#include <string>

namespace mps {

enum class TextStyle : uint8_t { Body, Muted, Heading, Title };

/// A label that never reads its text as markup, and wraps it instead of widening the window.
QLabel* plainLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
/// The main action of a page.
QPushButton* primaryButton(const QString& text);

/// Tool tips are always read as markup, so users' text is escaped. Long text wraps.
QString plainToolTip(const QString& text);
QFont scaledFont(QFont font, double scale, bool bold = false);

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// By most of its letters, since a message often starts with a Latin name.
bool readsRightToLeft(const QString& text);

/// In UTC.
QString formatTime(std::optional<double> time);
QString formatShare(double share);
/// In the user's locale.
QString formatCount(qint64 count);
QString formatReal(double value, int decimals);

} // namespace mps
