#pragma once

#include <QString>

namespace mps {

/// Whether a word in lower case, without accents, is one of everyday speech or of crises, and so seldom a name.
/// The list is mostly English. In other languages, the data itself has to show that a word is common.
bool isCommonWord(const QString& word);

/// Whether a folded word is neither common, nor very short, nor a number.
inline bool isNameLike(const std::string& word) {
    return word.size() > 2 && (word[0] < '0' || word[0] > '9') && !isCommonWord(QString::fromStdString(word));
}

} // namespace mps
