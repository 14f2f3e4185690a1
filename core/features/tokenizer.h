#pragma once

#include "core/base/name_index.h"
#include "core/base/ragged.h"
#include "core/data/messages.h"

namespace mps {

/// One use of a word, in four bytes.
struct Word {
    static constexpr int numberBits = 26;
    uint32_t number : numberBits = 0; ///< Among the words of its corpus.
    bool isCapitalised : 1 = false;
    bool hasCase : 1 = false; ///< False in scripts without capitals.
    bool isNumber : 1 = false;
    bool startsSentence : 1 = false;
    bool followsWord : 1 = false; ///< Nothing but spaces since the word before.
    bool isInHashtag : 1 = false;
    bool operator==(const Word&) const = default;
};

/// Messages without their links, emoji and punctuation. Each list has an entry for each message.
struct Corpus {
    NameIndex spellings; ///< Of the words, folded.
    NameIndex names;     ///< Of the hashtags and mentions, folded.
    Ragged<Word> words;
    Ragged<int> hashtags;
    Ragged<int> mentions;
    std::vector<int> repostStarts; ///< The first word after the last "RT @name".

    [[nodiscard]] size_t size() const { return words.size(); }
    [[nodiscard]] const std::string& spelling(Word word) const { return spellings.names()[word.number]; }
    [[nodiscard]] std::vector<std::string> hashtagsOf(size_t row) const;
    [[nodiscard]] std::vector<std::string> mentionsOf(size_t row) const;
};

/// Splits each message into words by ICU's rules, which cover scripts without spaces too.
Corpus tokenize(const Messages& messages, const Job& job);
/// The @names in a message's text, and the users that its file lists. A name in the text is left out where it is not
/// what the file calls that user: Mastodon shows a name without its server, and Bluesky's stream knows users by their
/// DIDs.
std::vector<std::string> addressedUsers(const Messages& messages, const Corpus& corpus, size_t row);

/// Equal numbers for copies and reposts of one text; negative for a message without words.
std::vector<int> copyGroups(const Corpus& corpus);

} // namespace mps
