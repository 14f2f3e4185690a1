#pragma once

#include "core/base/job.h"
#include "core/data/message.h"

namespace mps {

struct Word {
    std::string text; ///< Folded.
    bool isCapitalised = false;
    bool hasCase = false; ///< False in scripts without capitals.
    bool isNumber = false;
    bool startsSentence = false;
    bool followsWord = false; ///< Nothing but spaces since the word before.
    bool isInHashtag = false;
};

/// A message without its links, emoji and punctuation.
struct Tokens {
    std::vector<Word> words;
    std::vector<std::string> hashtags;
    std::vector<std::string> mentions;
    size_t repostStart = 0; ///< The first word after the last "RT @name".
};

/// Splits each message into words by ICU's rules, which cover scripts without spaces too.
std::vector<Tokens> tokenize(const Messages& messages, const Job& job);

/// Equal numbers for copies and reposts of one text; negative for a message without words.
std::vector<int> copyGroups(const std::vector<Tokens>& tokens);

} // namespace mps
