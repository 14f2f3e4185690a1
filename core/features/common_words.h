#pragma once

#include <QString>

namespace mps {

/// Whether a word in lower case, without accents, is one of everyday speech or of crises, and so seldom a name.
/// The list is mostly English. In other languages, the data itself has to show that a word is common.
bool isCommonWord(const QString& word);

} // namespace mps
