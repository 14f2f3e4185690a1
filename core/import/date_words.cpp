#include "core/import/date_words.h"

#include "core/data/folding.h"

#include <QRegularExpression>
#include <unicode/coll.h>
#include <unicode/dtfmtsym.h>
#include <unicode/smpdtfmt.h>
#include <unicode/timezone.h>

#include <map>
#include <set>
#include <span>
#include <unordered_map>

namespace mps {
namespace {

/// The month, or 0, and the half of the day.
using WordMeaning = std::pair<int, HalfOfDay>;

QString textOf(const icu::UnicodeString& text) {
    return QString::fromUtf16(text.getBuffer(), text.length());
}

class DateVocabulary {
public:
    explicit DateVocabulary(const icu::Locale& locale) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::DateFormatSymbols symbols(locale, status);
        if (U_FAILURE(status))
            return;
        int32_t count = 0;
        for (const auto context : {icu::DateFormatSymbols::FORMAT, icu::DateFormatSymbols::STANDALONE}) {
            for (const auto width : {icu::DateFormatSymbols::WIDE, icu::DateFormatSymbols::ABBREVIATED}) {
                const icu::UnicodeString* months = symbols.getMonths(count, context, width);
                for (int month = 0; const icu::UnicodeString& name : std::span(months, std::min(count, 12)))
                    addName(textOf(name), {++month, {}});
                const icu::UnicodeString* days = symbols.getWeekdays(count, context, width);
                for (const icu::UnicodeString& day : std::span(days, count))
                    addName(textOf(day), {});
            }
        }
        const icu::UnicodeString* halves = symbols.getAmPmStrings(count);
        for (const icu::UnicodeString& half : std::span(halves, std::min(count, 2)))
            add(textOf(half), {0, &half == halves ? HalfOfDay::Morning : HalfOfDay::Afternoon});
        addPartsOfDay(locale);
        addWordsOfPatterns(locale);
        addUsualWords();
    }

    [[nodiscard]] std::set<WordMeaning> readings(std::string_view words) const {
        std::vector<std::set<WordMeaning>> upTo(words.size() + 1);
        upTo[0].emplace();
        // Hungarian's word for the morning is "de", which elsewhere stands all over a date.
        const auto touchesClock = [&](size_t start, size_t end) {
            return words.substr(0, start).ends_with(':') || words.substr(end).starts_with(':');
        };
        for (size_t start = 0; start < words.size(); ++start) {
            if (words[start] == '|' || words[start] == ':')
                upTo[start + 1].merge(upTo[start]);
            for (size_t end = start + 1; !upTo[start].empty() && end <= words.size(); ++end)
                for (auto [word, last] = meanings_.equal_range(words.substr(start, end - start)); word != last; ++word)
                    for (const auto& [month, half] : upTo[start])
                        if ((month == 0 || word->second.first == 0) &&
                            (word->second.second == HalfOfDay::Unsaid || touchesClock(start, end)))
                            upTo[end].emplace(month + word->second.first, std::max(half, word->second.second));
        }
        return upTo.back();
    }

private:
    void add(const QString& spelt, WordMeaning meaning) {
        static const QRegularExpression noLetter(QStringLiteral(R"([^\p{L}\p{M}])"));
        static const QRegularExpression accent(QStringLiteral(R"((?<=[a-zA-Z])\p{M}+)"));
        for (QString word : {spelt, spelt.normalized(QString::NormalizationForm_D).remove(accent)})
            if (!word.remove(noLetter).isEmpty())
                meanings_.emplace(fold(word.toStdString()), meaning);
    }

    /// In a name such as 3月 the number says it all. People cut other names short as they like.
    void addName(const QString& name, WordMeaning meaning) {
        static const QRegularExpression number(QStringLiteral(R"(\p{N}+)"));
        const bool hasNumber = name.contains(number);
        for (const QString& part : name.split(number))
            add(part, hasNumber ? WordMeaning() : meaning);
        for (qsizetype length = 3; !hasNumber && !name.contains(u' ') && name.toLower() != name.toUpper() &&
                                   length < std::min<qsizetype>(name.size(), 6);
             ++length)
            add(name.first(length), meaning);
    }

    /// Such as "abends", which phones write in place of PM. ICU says at which hours it uses each.
    void addPartsOfDay(const icu::Locale& locale) {
        UErrorCode status = U_ZERO_ERROR;
        icu::SimpleDateFormat format(icu::UnicodeString(u"B|BBBB"), locale, status);
        format.setTimeZone(*icu::TimeZone::getGMT());
        std::map<QString, HalfOfDay> halves;
        for (int hour = 0; hour < 24 && U_SUCCESS(status); ++hour) {
            icu::UnicodeString names;
            const HalfOfDay half = hour < 12 ? HalfOfDay::Morning : HalfOfDay::Afternoon;
            for (const QString& name : textOf(format.format((hour + 0.5) * 3'600'000, names)).split(u'|'))
                if (HalfOfDay& known = halves.try_emplace(name, half).first->second; known != half)
                    known = hour > 17 ? HalfOfDay::Night : HalfOfDay::Unsaid;
        }
        for (const auto& [name, half] : halves)
            if (half != HalfOfDay::Unsaid)
                add(name, {0, half});
    }

    /// A pattern's own words are quoted, or are not ASCII.
    void addWordsOfPatterns(const icu::Locale& locale) {
        static const QRegularExpression word(QStringLiteral(R"((?|'([^']*)'|([^\x00-\x7F]+)))"));
        for (const auto style : {icu::DateFormat::kFull, icu::DateFormat::kMedium}) {
            const std::unique_ptr<icu::DateFormat> format(
                icu::DateFormat::createDateTimeInstance(style, style, locale));
            icu::UnicodeString pattern;
            if (const auto* simple = dynamic_cast<const icu::SimpleDateFormat*>(format.get()))
                simple->toPattern(pattern);
            for (const QRegularExpressionMatch& match : word.globalMatch(textOf(pattern)))
                for (const QString& part : match.captured(1).split(u' '))
                    add(part, {});
        }
    }

    /// Those that people and programs write, but ICU does not.
    void addUsualWords() {
        for (const QString& word :
             QStringLiteral("t z utc gmt at of on st nd rd th am le er h hs hrs uhr uur").split(u' '))
            add(word, {});
        for (const QString& word : QStringLiteral("am 早上").split(u' '))
            add(word, {0, HalfOfDay::Morning});
        for (const QString& word : QStringLiteral("pm 中午 傍晚").split(u' '))
            add(word, {0, HalfOfDay::Afternoon});
        add("mrz", {3, {}});
    }

    std::multimap<std::string, WordMeaning, std::less<>> meanings_;
};

/// The common languages are those that ICU can sort. A few countries have names of their own for the months.
std::vector<DateVocabulary> vocabularies(bool areCommon) {
    std::set<std::string> common;
    int32_t count = 0;
    for (const icu::Locale* sortable = icu::Collator::getAvailableLocales(count);
         const icu::Locale& locale : std::span(sortable, count))
        common.insert(locale.getLanguage());
    const std::set<std::string> variants{"ar_DZ", "ar_JO", "ar_MA", "de_AT", "es_MX", "es_PE", "fr_CA", "pt_PT"};
    std::vector<DateVocabulary> all;
    for (const icu::Locale* known = icu::Locale::getAvailableLocales(count);
         const icu::Locale& locale : std::span(known, count))
        if ((*locale.getCountry() == 0 || variants.contains(locale.getName())) &&
            common.contains(locale.getLanguage()) == areCommon && all.size() < DateLanguages().size() / 2)
            all.emplace_back(locale);
    return all;
}

std::vector<DateWords> readingsAmong(std::span<const DateVocabulary> languages, size_t firstNumber,
                                     const std::string& words, bool namesMonth) {
    std::map<WordMeaning, DateLanguages> found;
    for (size_t language = 0; language < languages.size(); ++language)
        for (const WordMeaning& meaning : languages[language].readings(words))
            if ((meaning.first > 0) == namesMonth)
                found[meaning].set(firstNumber + language);
    std::vector<DateWords> readings;
    // Where a half of the day is a mere filler to some languages, those are not the ones meant.
    const bool saysHalf =
        std::ranges::any_of(found, [](const auto& entry) { return entry.first.second != HalfOfDay::Unsaid; });
    for (const auto& [meaning, own] : found)
        if (!saysHalf || meaning.second != HalfOfDay::Unsaid)
            readings.push_back({meaning.first, meaning.second, own});
    return readings;
}

} // namespace

const std::vector<DateWords>& readingsOfWords(const std::string& words, bool namesMonth) {
    constexpr size_t wordingsRemembered = 10'000;
    thread_local std::array<std::unordered_map<std::string, std::vector<DateWords>>, 2> remembered;
    auto& known = remembered.at(namesMonth ? 1 : 0);
    if (const auto entry = known.find(words); entry != known.end())
        return entry->second;
    if (known.size() > wordingsRemembered)
        known.clear();
    static const std::array english{DateVocabulary(icu::Locale::getEnglish())};
    std::vector<DateWords> readings = readingsAmong(english, 0, words, namesMonth);
    for (DateWords& reading : readings)
        reading.languages.set();
    if (readings.empty()) {
        static const std::vector<DateVocabulary> common = vocabularies(true);
        readings = readingsAmong(common, 0, words, namesMonth);
    }
    if (readings.empty()) {
        static const std::vector<DateVocabulary> rare = vocabularies(false);
        readings = readingsAmong(rare, DateLanguages().size() / 2, words, namesMonth);
    }
    return known[words] = std::move(readings);
}

} // namespace mps
