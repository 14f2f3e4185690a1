#include "core/features/tokenizer.h"

#include "core/base/name_index.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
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

std::string folded(const icu::UnicodeString& text) {
    std::string utf8;
    return fold(text.toUTF8String(utf8));
}

bool isPlainLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool isHandleSign(char byte) {
    return isPlainLetter(byte) || (byte >= '0' && byte <= '9') || byte == '_';
}

class Tokenizer {
public:
    explicit Tokenizer(Corpus& corpus)
        : corpus_(corpus), normaliser_(icu::Normalizer2::getNFKCInstance(status_)),
          breaks_(icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status_)),
          markup_(uR"((?=[hw&@#R])(?:https?:\S*|\bwww\.\S+|&(?:[a-z]{2,6}|#\d{1,6});)"
                  uR"(|(\bRT\s*)?(?<![A-Za-z0-9_])@(\w+(?:[.@-]\w+)*)|#(\w*\p{L}\w*)))",
                  0, status_) {
        require(status_);
    }

    /// Most of what stands between spaces is a plain word, handle or link. Only the stretches in between go through
    /// ICU, which is many times slower.
    void add(std::string_view text) {
        firstWord_ = corpus_.words.items.size();
        corpus_.repostStarts.push_back(0);
        startsSentence_ = true;
        followsWord_ = false;
        size_t done = 0;
        for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
            end = std::min(text.find(' ', start), text.size());
            const std::string_view piece = text.substr(start, end - start);
            const bool isWaiting = done + 1 < start || (done == 0 && start > 0);
            if (isPlainWord(piece) || isPlainLink(piece) || (!isWaiting && isPlainHandle(piece))) {
                if (isWaiting)
                    addAny(text.substr(done, start - done));
                addPlain(piece);
                done = end;
            }
        }
        if (done < text.size())
            addAny(text.substr(done));
        corpus_.words.endList();
        corpus_.hashtags.endList();
        corpus_.mentions.endList();
    }

private:
    static bool isPlainWord(std::string_view piece) {
        return !piece.empty() && std::ranges::all_of(piece, isPlainLetter) && piece != "RT";
    }
    static bool isPlainLink(std::string_view piece) {
        return (piece.starts_with("http:") || piece.starts_with("https:")) &&
               std::ranges::all_of(piece, [](char byte) { return byte > ' ' && byte < '\x7F'; });
    }
    static bool isPlainHandle(std::string_view piece) {
        return piece.size() > 1 && ((piece[0] == '@' && std::ranges::all_of(piece.substr(1), isHandleSign)) ||
                                    (piece[0] == '#' && std::ranges::all_of(piece.substr(1), isPlainLetter)));
    }

    void addPlain(std::string_view piece) {
        const bool isMarked = !isPlainLetter(piece[0]);
        const bool isLink = !isMarked && piece.find(':') != std::string_view::npos;
        const std::string_view bare = piece.substr(isMarked ? 1 : 0);
        const std::string name = isLink ? "" : inLowerCase(std::string(bare));
        followsWord_ = followsWord_ && !isMarked;
        if (isMarked)
            (piece[0] == '@' ? corpus_.mentions : corpus_.hashtags).add(corpus_.names.add(name));
        if (!isLink && piece[0] != '@')
            addWord(name, {.isCapitalised = bare[0] <= 'Z', .hasCase = true, .isInHashtag = isMarked});
        followsWord_ = !isMarked && !isLink;
    }

    void addAny(std::string_view utf8) {
        icu::UnicodeString text = normaliser_->normalize(icu::UnicodeString::fromUTF8(utf8), status_);
        // Normalising takes the Thai and Lao vowel am apart, but the dictionaries of words have it whole.
        text.findAndReplace(u"\u0E4D\u0E32", u"\u0E33").findAndReplace(u"\u0ECD\u0EB2", u"\u0EB3");
        int32_t position = 0;
        markup_.reset(text);
        while (markup_.find()) {
            addWords(text.tempSubStringBetween(position, markup_.start(status_)), false);
            position = markup_.end(status_);
            followsWord_ = false;
            if (markup_.start(2, status_) >= 0)
                corpus_.mentions.add(corpus_.names.add(folded(markup_.group(2, status_))));
            if (markup_.start(1, status_) >= 0)
                corpus_.repostStarts.back() = static_cast<int>(corpus_.words.items.size() - firstWord_);
            if (markup_.start(3, status_) >= 0) {
                icu::UnicodeString tag = markup_.group(3, status_);
                tag.findAndReplace(u"_", u" ");
                corpus_.hashtags.add(corpus_.names.add(folded(tag)));
                addWords(tag, true);
                followsWord_ = false;
            }
        }
        addWords(text.tempSubString(position), false);
        require(status_);
    }

    void addWord(std::string_view spelling, Word word) {
        word.number = corpus_.spellings.add(spelling);
        word.startsSentence = std::exchange(startsSentence_, false);
        word.followsWord = std::exchange(followsWord_, true);
        corpus_.words.add(word);
    }

    void addWords(const icu::UnicodeString& text, bool isHashtag) {
        breaks_->setText(text);
        for (int32_t start = 0, end = breaks_->next(); end != icu::BreakIterator::DONE;
             start = end, end = breaks_->next()) {
            const UChar32 first = text.char32At(start);
            const int32_t kind = breaks_->getRuleStatus();
            if (kind < UBRK_WORD_NONE_LIMIT || (!u_isalnum(first) && first != '_')) {
                followsWord_ = followsWord_ && first == ' ';
                startsSentence_ |= u_hasBinaryProperty(first, UCHAR_S_TERM) || first == ':' || first == '\n';
                continue;
            }
            std::string word = folded(text.tempSubStringBetween(start, end));
            if (word.ends_with("'s")) // "Sandy's" is about Sandy.
                word.resize(word.size() - 2);
            addWord(word, {.isCapitalised = u_isupper(first) || u_istitle(first),
                           .hasCase = u_hasBinaryProperty(first, UCHAR_CASED) != 0,
                           .isNumber = u_isdigit(first) != 0,
                           .isInHashtag = isHashtag});
        }
    }

    Corpus& corpus_;
    UErrorCode status_ = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser_;
    std::unique_ptr<icu::BreakIterator> breaks_;
    icu::RegexMatcher markup_; ///< Links, HTML entities, mentions (group 2; 1 in a repost) and hashtags (group 3).
    size_t firstWord_ = 0;
    bool startsSentence_ = true;
    bool followsWord_ = false;
};

std::vector<int> numbersIn(NameIndex& whole, const NameIndex& part) {
    std::vector<int> numbers(part.size());
    std::ranges::transform(part.names(), numbers.begin(), [&](const std::string& name) { return whole.add(name); });
    return numbers;
}

void appendCorpus(Corpus& whole, Corpus part) {
    const std::vector<int> words = numbersIn(whole.spellings, part.spellings);
    const std::vector<int> names = numbersIn(whole.names, part.names);
    if (whole.spellings.size() > 1 << Word::numberBits)
        throw InputError(Text::tr("The messages have more than {0} different words, which is the limit.")
                             .with(1 << Word::numberBits));
    for (Word& word : part.words.items)
        word.number = words[word.number];
    for (Ragged<int>* lists : {&part.hashtags, &part.mentions})
        std::ranges::transform(lists->items, lists->items.begin(), [&](int name) { return names[name]; });
    whole.words.append(part.words);
    whole.hashtags.append(part.hashtags);
    whole.mentions.append(part.mentions);
    whole.repostStarts.insert(whole.repostStarts.end(), part.repostStarts.begin(), part.repostStarts.end());
}

std::vector<std::string> named(std::span<const int> numbers, const NameIndex& index) {
    std::vector<std::string> names(numbers.size());
    std::ranges::transform(numbers, names.begin(), [&](int number) { return index.names()[number]; });
    return names;
}

} // namespace

std::vector<std::string> Corpus::hashtagsOf(size_t row) const {
    return named(hashtags[row], names);
}

std::vector<std::string> Corpus::mentionsOf(size_t row) const {
    return named(mentions[row], names);
}

std::vector<std::string> addressedUsers(const Messages& messages, const Corpus& corpus, size_t row) {
    std::vector<std::string> listed = messages.list(MessageBatch::Mentions, row);
    std::ranges::transform(listed, listed.begin(), nodeKey);
    if (messages.user(row).starts_with("did:"))
        return listed;
    std::vector<std::string> users = corpus.mentionsOf(row);
    std::erase_if(users, [&](const std::string& name) {
        return std::ranges::any_of(listed, [&](const std::string& full) { return full.starts_with(name + '@'); });
    });
    std::ranges::move(listed, std::back_inserter(users));
    return users;
}

Corpus tokenize(const Messages& messages, const Job& job) {
    const size_t stretch = std::clamp<size_t>(messages.size() / 16, 1024, 32'768);
    std::vector<Corpus> parts(messages.size() / stretch + 1);
    forEachStretch(messages.size(), stretch, job, Text::tr("Splitting messages into words"),
                   [&](size_t first, size_t end) {
                       Tokenizer tokenizer(parts[first / stretch]);
                       for (size_t row = first; row < end; ++row) {
                           job.throwIfStopped();
                           tokenizer.add(messages.text(row));
                       }
                   });
    Corpus whole;
    for (Corpus& part : parts) {
        job.throwIfStopped();
        appendCorpus(whole, std::move(part));
    }
    return whole;
}

std::vector<int> copyGroups(const Corpus& corpus) {
    NameIndex texts;
    std::vector<int> groups;
    groups.reserve(corpus.size());
    for (size_t row = 0; row < corpus.size(); ++row) {
        std::span<const Word> words = corpus.words[row];
        words = words.subspan(std::cmp_less(corpus.repostStarts[row], words.size()) ? corpus.repostStarts[row] : 0);
        uint64_t hash = 0;
        for (const Word word : words.first(std::min(words.size(), wordsThatIdentifyText)))
            hash = Random(hash + word.number).next();
        groups.push_back(words.empty() ? -1 : texts.add({reinterpret_cast<const char*>(&hash), sizeof hash}));
    }
    return groups;
}

} // namespace mps
