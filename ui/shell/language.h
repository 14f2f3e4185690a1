#pragma once

#include <QLocale>
#include <QMenu>

#include <functional>

namespace mps {

/// The code of the first of these languages that the window has, else "en".
QString languageFor(const QStringList& preferred);
/// The user's choice, else the system's.
QString chosenLanguage();
/// Sets the translations, the direction and the format of numbers. Widgets that exist already keep their text.
void useLanguage(const QString& code);

/// It stores the choice, and then calls `onChosen`.
void addLanguageMenu(QMenu& menu, const std::function<void()>& onChosen);

} // namespace mps
