#include "core/reports/privacy/name_finder.h"

#include "core/features/common_words.h"

#include <QStringList>

#include <algorithm>
#include <span>

namespace mps {
namespace {

using Entry = NameFinder::Entry;

constexpr qsizetype longestAcronym = 5;
constexpr qsizetype shortestNumericName = 5;
/// A shorter name turns up inside other words by chance.
constexpr qsizetype shortestInsideWord = 6;

/// A letter or a digit of a text.
struct Letter {
    QChar plain;
    qsizetype start = 0;
    qsizetype end = 0;
    bool isCapital = false;
    bool startsWord = false;
    bool startsPart = false; ///< It starts a word, or the case or the kind of character changes here.
    bool followsSpace = false;
    bool followsBreak = false; ///< No name reaches over what stands before it.
    bool followsApostrophe = false;
    bool isInTag = false; ///< In a hashtag or a handle, where words are run together.
};

bool isOfUnspacedScript(QChar letter) {
    constexpr std::array scripts{QChar::Script_Han,    QChar::Script_Hiragana, QChar::Script_Katakana,
                                 QChar::Script_Hangul, QChar::Script_Thai,     QChar::Script_Lao,
                                 QChar::Script_Khmer,  QChar::Script_Myanmar};
    return letter.unicode() >= 0xE00 && std::ranges::count(scripts, letter.script()) > 0;
}

QChar plainForm(QChar letter) {
    const bool hasAccent = !isOfUnspacedScript(letter) && letter.decompositionTag() == QChar::Canonical;
    return hasAccent ? plainForm(letter.decomposition().front()) : letter.toCaseFolded();
}

/// "And", "by", "to" and the like are written as part of the next word.
bool isArabicPrefix(QStringView start) {
    return start.size() <= 2 &&
           std::ranges::all_of(start, [](QChar each) { return QStringView(u"وفبلك").contains(each); });
}

/// As in "Hurricane Maria" and "in Paris", which are no users.
bool namesStormOrPlace(const QString& text, qsizetype start, qsizetype end) {
    static const QStringList leads{"hurricane", "storm", "typhoon", "cyclone", "in", "across", "downtown"};
    const bool isPossessive = end < text.size() && (text[end] == u'\'' || text[end] == u'’');
    const QString rest = text.sliced(start + 1, end - start - 1);
    const bool isTag = start > 0 && text[start - 1] == u'#';
    return text[start].isUpper() && rest == rest.toLower() && !isTag && !isPossessive &&
           leads.contains(text.first(start).section(u' ', -2, -2), Qt::CaseInsensitive);
}

void markTags(const QString& text, std::vector<Letter>& letters) {
    const auto isInRun = [&](const Letter& before, const Letter& next) {
        return std::ranges::all_of(text.sliced(before.end, next.start - before.end),
                                   [](QChar each) { return each == u'_'; });
    };
    for (auto first = letters.begin(); first != letters.end();) {
        auto last = std::ranges::adjacent_find(first, letters.end(), std::not_fn(isInRun));
        last -= last == letters.end() ? 1 : 0;
        const QStringView run = QStringView(text).sliced(first->start, last->end - first->start);
        const bool isTag = (first->start > 0 && text[first->start - 1] == u'#') ||
                           std::ranges::any_of(run, [](QChar each) { return each == u'_' || each.isDigit(); });
        for (; first <= last; ++first)
            first->isInTag = isTag;
    }
}

std::vector<Letter> lettersOf(const QString& text) {
    std::vector<Letter> letters;
    for (qsizetype place = 0, wordStart = 0; place < text.size(); ++place) {
        const QChar own = text[place];
        if (!letters.empty() && letters.back().end == place && (own.isMark() || own == u'\u0640')) {
            ++letters.back().end;
        } else if (own.isLetterOrNumber()) {
            const qsizetype gapStart = letters.empty() ? 0 : letters.back().end;
            const QStringView gap = QStringView(text).sliced(gapStart, place - gapStart);
            const QChar before = letters.empty() ? QChar() : text[letters.back().start];
            Letter letter{plainForm(own), place, place + 1, own.isUpper()};
            letter.startsWord =
                letters.empty() || !gap.empty() || isOfUnspacedScript(own) || isOfUnspacedScript(before);
            letter.startsWord =
                letter.startsWord || isArabicPrefix(QStringView(text).sliced(wordStart, place - wordStart));
            wordStart = gap.empty() ? wordStart : place;
            letter.followsApostrophe = gap.contains(u'\'') || gap.contains(u'’');
            letter.startsPart =
                letter.startsWord || own.isDigit() != before.isDigit() || (own.isUpper() && before.isLower());
            letter.followsSpace = gap.contains(u' ');
            letter.followsBreak = gap.size() > 2 || std::ranges::any_of(gap, [](QChar each) {
                                      return !QStringView(u" _.-'’@·:").contains(each);
                                  });
            letters.push_back(letter);
        }
    }
    markTags(text, letters);
    return letters;
}

QString keyOf(std::span<const Letter> letters) {
    QString key;
    std::ranges::transform(letters, std::back_inserter(key), &Letter::plain);
    return key;
}

/// Split where `starts` says so.
std::vector<std::span<const Letter>> piecesOf(std::span<const Letter> letters, bool Letter::* starts) {
    std::vector<std::span<const Letter>> pieces;
    for (auto first = letters.begin(); first != letters.end();) {
        const auto end = std::ranges::find_if(first + 1, letters.end(), starts);
        pieces.emplace_back(std::exchange(first, end), end);
    }
    return pieces;
}

bool isAcronym(std::span<const Letter> letters) {
    return std::ssize(letters) <= longestAcronym && std::ranges::all_of(letters, &Letter::isCapital);
}

bool isTooShort(const QString& key) {
    if (std::ranges::all_of(key, [](QChar each) { return each.isDigit(); }))
        return key.size() < shortestNumericName;
    return key.size() < (isOfUnspacedScript(key.front()) ? 2 : 3);
}

/// Whether these letters of a text, which spell the entry's key, name that person. `next` follows them, if any does.
bool namesPerson(const Entry& entry, std::span<const Letter> letters, const Letter* next) {
    const auto words = piecesOf(letters, &Letter::followsSpace);
    const bool hasCapitals =
        std::ranges::all_of(words,
                            [](std::span<const Letter> word) {
                                return word.front().isCapital || !word.front().plain.isLower() || word.size() <= 3;
                            }) &&
        (letters.front().isCapital || !letters.front().plain.isLower());
    if (!entry.hasSeparators && std::ranges::any_of(letters.subspan(1), &Letter::followsApostrophe))
        return false;
    if (entry.needsCapital && !hasCapitals && !letters.front().isInTag)
        return false;
    if (!letters.front().startsWord || (next && !next->startsWord)) {
        const bool isWholePart = letters.front().startsPart && (!next || next->startsPart);
        const bool cutsNumber = next && !next->startsPart && next->plain.isDigit();
        return words.size() == 1 && letters.front().isInTag && !cutsNumber &&
               (isWholePart || std::ssize(letters) >= shortestInsideWord);
    }
    if (words.size() == 1)
        return !entry.isOneWord || entry.needsCapital || !isAcronym(letters);
    const bool areCommon = std::ranges::all_of(words, isCommonWord, keyOf);
    return areCommon ? hasCapitals && entry.hasSeparators : hasCapitals || entry.hasSeparators;
}

} // namespace

NameFinder::NameFinder(const std::vector<Person>& people, const EverydayTest& isEveryday) {
    for (const Person& person : people) {
        const QString& name = person.name;
        const int number = person.number;
        const auto isOrdinary = [&](std::span<const Letter> word) {
            const QString key = keyOf(word);
            return isTooShort(key) || isCommonWord(key) || isAcronym(word) || isEveryday(key, name);
        };
        const std::vector<Letter> letters = lettersOf(name.normalized(QString::NormalizationForm_KC));
        const QString key = keyOf(letters);
        if (isTooShort(key))
            continue;
        const bool hasSeparators = letters.back().end - letters.front().start > std::ssize(letters);
        const bool isOneWord = !hasSeparators && std::ranges::all_of(key, [](QChar each) { return each.isLetter(); });
        if (isOneWord && (isOrdinary(letters) || isEveryday(name, name)))
            continue;
        entries_.push_back({key, number, isOneWord, hasSeparators});
        // "Joana de Quintela" is also called by either name, but "Kathmandu Post" is no person called Kathmandu.
        auto parts = piecesOf(letters, &Letter::followsSpace);
        std::erase_if(parts, [](std::span<const Letter> part) {
            return part.size() < 3 || (part.size() == 3 && !part.front().isCapital && part.front().plain.isLower());
        });
        if (parts.size() >= 2 && parts.size() <= 4 && std::ranges::none_of(parts, isOrdinary))
            for (const std::span<const Letter> part : parts)
                entries_.push_back({.key = keyOf(part), .person = number, .isOneWord = true, .needsCapital = true});
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return std::tie(entry.key, entry.needsCapital); });
    const auto repeats = std::ranges::unique(entries_, [](const Entry& first, const Entry& second) {
        return first.key == second.key && first.hasSeparators == second.hasSeparators &&
               first.needsCapital == second.needsCapital;
    });
    entries_.erase(repeats.begin(), repeats.end());
}

QString NameFinder::replaced(const QString& text, const std::function<QString(int)>& pseudonymOf) const {
    const std::vector<Letter> letters = lettersOf(text);
    QString result;
    qsizetype copied = 0;
    for (size_t first = 0; first < letters.size(); ++first) {
        if (letters[first].start < copied || !(letters[first].startsWord || letters[first].isInTag))
            continue;
        const Entry* longest = nullptr;
        qsizetype end = 0;
        // Each further letter narrows the names that start so. Those that end with it come first.
        std::span<const Entry> open(entries_);
        for (size_t last = first; last < letters.size() && !open.empty(); ++last) {
            const auto depth = static_cast<qsizetype>(last - first);
            open = std::ranges::equal_range(open, letters[last].plain, {}, [&](const Entry& entry) {
                return depth < entry.key.size() ? entry.key[depth] : QChar();
            });
            for (const Entry& entry :
                 open | std::views::take_while([&](const Entry& each) { return each.key.size() == depth + 1; }))
                if (end < letters[last].end && namesPerson(entry, std::span(letters).subspan(first, depth + 1),
                                                           last + 1 < letters.size() ? &letters[last + 1] : nullptr))
                    std::tie(longest, end) = std::pair(&entry, letters[last].end);
            if (last + 1 < letters.size() && letters[last + 1].followsBreak)
                break;
        }
        if (longest &&
            (!longest->isOneWord || longest->needsCapital || !namesStormOrPlace(text, letters[first].start, end))) {
            result += text.mid(copied, letters[first].start - copied) + pseudonymOf(longest->person) +
                      (end < text.size() && text[end].isDigit() ? "_" : "");
            copied = end;
        }
    }
    return result + text.mid(copied);
}

} // namespace mps
