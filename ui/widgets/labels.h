#pragma once

#include "core/reports/numbers.h"

#include <QLabel>
#include <QPushButton>

#include <functional>

namespace mps {

enum class TextStyle : uint8_t { Body, Muted, Heading, Title };

/// A label that never reads its text as markup, and wraps it instead of widening the window.
QLabel* plainLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
/// A button with a name for tests, a tool tip and an action.
QPushButton* actionButton(const char* name, const QString& text, const QString& help,
                          const std::function<void()>& action);
/// A button that opens a menu, and an entry of that. Both have names for tests.
QPushButton* menuButton(const char* name, const QString& text);
void addToMenu(QPushButton* button, const char* name, const QString& text, const std::function<void()>& action);

/// The main action of a page.
QPushButton* primaryButton(const QString& text);

/// Tool tips are always read as markup, so users' text is escaped. Long text wraps.
QString plainToolTip(const QString& text);
QFont scaledFont(QFont font, double scale, bool bold = false);

/// So that a date, a name or a path keeps its order in a window that is laid out from the right.
QString keptLeftToRight(const QString& text);
/// So that a date or a name in Latin letters keeps its order within a text that reads from the right.
QString withLatinRunsKept(QString text);

/// By most of its letters, since a message often starts with a Latin name.
bool readsRightToLeft(const QString& text);

} // namespace mps
