#pragma once

#include <QLocale>
#include <QMenu>

namespace mps {

/// The code of the first of these languages that the window has, else "en".
QString languageFor(const QStringList& preferred);
/// The user's choice, else the system's.
QString chosenLanguage();
/// Sets the translations, the direction and the format of numbers. Call it before the window is made.
void useLanguage(const QString& code);

void addLanguageMenu(QMenu& menu);

} // namespace mps
