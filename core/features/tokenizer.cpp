#include "core/features/tokenizer.h"

#include "core/base/name_index.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/folding.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/regex.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>

namespace mps {
namespace {

/// Reposts are often cut short, so only the start of a text identifies it.
constexpr size_t wordsThatIdentifyText = 10;

void require(UErrorCode status) {
    if (U_FAILURE(status))
        throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

icu::UnicodeString normalised(const icu::UnicodeString& text, const icu::Normalizer2* (*form)(UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = form(status);
    require(status);
    return normaliser->normalize(text, status);
}

std::string folded(const icu::UnicodeString& text) {
    std::string utf8;
    return fold(text.toUTF8String(utf8));
}

class Tokenizer {
public:
    Tokenizer()
        : breaks_(icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status_)),
          markup_(uR"((?=[hw&@#R])(?:https?:\S*|\bwww\.\S+|&(?:[a-z]{2,6}|#\d{1,6});)"
                  uR"(|(\bRT\s*)?(?<![A-Za-z0-9_])@(\w+(?:[.@-]\w+)*)|#(\w*\p{L}\w*)))",
                  0, status_) {
        require(status_);
    }

    Tokens operator()(const std::string& utf8) {
        const icu::UnicodeString text =
            normalised(icu::UnicodeString::fromUTF8(utf8), icu::Normalizer2::getNFKCInstance);
        Tokens tokens;
        startsSentence_ = true;
        int32_t position = 0;
        markup_.reset(text);
        while (markup_.find()) {
            addWords(text.tempSubStringBetween(position, markup_.start(status_)), false, tokens);
            position = markup_.end(status_);
            if (markup_.start(2, status_) >= 0)
                tokens.mentions.push_back(folded(markup_.group(2, status_)));
            if (markup_.start(1, status_) >= 0)
                tokens.repostStart = tokens.words.size();
            if (markup_.start(3, status_) >= 0) {
                icu::UnicodeString tag = markup_.group(3, status_);
                tag.findAndReplace(u"_", u" ");
                tokens.hashtags.push_back(folded(tag));
                addWords(tag, true, tokens);
            }
        }
        addWords(text.tempSubString(position), false, tokens);
        require(status_);
        tokens.words.shrink_to_fit();
        return tokens;
    }

private:
    void addWords(const icu::UnicodeString& text, bool isHashtag, Tokens& tokens) {
        breaks_->setText(text);
        bool followsWord = false;
        for (int32_t start = 0, end = breaks_->next(); end != icu::BreakIterator::DONE;
             start = end, end = breaks_->next()) {
            const UChar32 first = text.char32At(start);
            const int32_t kind = breaks_->getRuleStatus();
            if (kind < UBRK_WORD_NONE_LIMIT || (!u_isalnum(first) && first != '_')) {
                followsWord = followsWord && first == ' ';
                startsSentence_ |= u_hasBinaryProperty(first, UCHAR_S_TERM) || first == ':' || first == '\n';
                continue;
            }
            std::string word = folded(text.tempSubStringBetween(start, end));
            if (word.ends_with("'s")) // "Sandy's" is about Sandy.
                word.resize(word.size() - 2);
            tokens.words.push_back({.text = std::move(word),
                                    .isCapitalised = u_isupper(first) || u_istitle(first),
                                    .hasCase = u_hasBinaryProperty(first, UCHAR_CASED) != 0,
                                    .isNumber = u_isdigit(first) != 0,
                                    .startsSentence = startsSentence_,
                                    .followsWord = followsWord,
                                    .isInHashtag = isHashtag});
            followsWord = true;
            startsSentence_ = false;
        }
    }

    UErrorCode status_ = U_ZERO_ERROR;
    std::unique_ptr<icu::BreakIterator> breaks_;
    icu::RegexMatcher markup_; ///< Links, HTML entities, mentions (group 2; 1 in a repost) and hashtags (group 3).
    bool startsSentence_ = true;
};

} // namespace

std::vector<Tokens> tokenize(const Messages& messages, const Job& job) {
    constexpr size_t messagesPerTask = 1024;
    std::vector<Tokens> tokens(messages.size());
    const auto tasks = static_cast<int64_t>((messages.size() + messagesPerTask - 1) / messagesPerTask);
    forEachInParallel(tasks, job, Text::tr("Splitting messages into words"), [&](size_t task) {
        Tokenizer tokenizer;
        for (size_t row = task * messagesPerTask; row < std::min(messages.size(), (task + 1) * messagesPerTask); ++row)
            tokens[row] = tokenizer(messages[row].text);
    });
    return tokens;
}

std::vector<int> copyGroups(const std::vector<Tokens>& tokens) {
    NameIndex texts;
    std::vector<int> groups;
    groups.reserve(tokens.size());
    for (const Tokens& message : tokens) {
        const size_t first = message.repostStart < message.words.size() ? message.repostStart : 0;
        std::string key;
        for (size_t i = first; i < std::min(message.words.size(), first + wordsThatIdentifyText); ++i)
            key += message.words[i].text + ' ';
        groups.push_back(key.empty() ? -1 : texts.add(key));
    }
    return groups;
}

} // namespace mps
