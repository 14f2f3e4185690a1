#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace mps {

/// Finds known people's names in text, whatever their case, accents and separators: zq_heron in "Zq Heron", in
/// "#thankszq_heron" and in Chinese text without spaces.
class NameFinder {
public:
    struct Person {
        QString name;
        int number = 0;
    };

    /// Whether the data shows that a word of this name is an ordinary one.
    using EverydayTest = std::function<bool(const QString& word, const QString& name)>;

    NameFinder() = default;
    /// A name that is an ordinary word is not sought, and neither is a short number or an acronym.
    NameFinder(const std::vector<Person>& people, const EverydayTest& isEveryday);

    [[nodiscard]] QString replaced(const QString& text, const std::function<QString(int person)>& pseudonymOf) const;

    /// What the finder needs to know of a name.
    struct Entry {
        QString key; ///< Its letters and digits alone, in lower case and without accents.
        int person = 0;
        bool isOneWord = false; ///< Letters alone, as a word of the language could be.
        bool hasSeparators = false;
        bool needsCapital = false; ///< It is only a part of a full name.
    };

private:
    std::vector<Entry> entries_; ///< By key.
};

} // namespace mps
