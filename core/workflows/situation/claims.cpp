#include "core/workflows/situation/claims.h"

#include "core/base/parallel.h"
#include "core/reports/numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace mps {
namespace {

constexpr int harmCount = 4;

/// The words that follow the number, as in “12 dead”, and those that precede it, as in “kills 12”.
struct HarmWords {
    const char* after;
    const char* before;
};

constexpr std::array<HarmWords, harmCount> wordsOfHarms{{
    {"dead|killed|died|dies?|deaths|fatalities|lives lost|mort[eiao]?s?|tuée?s?|décès|muert[oa]s|fallecidos|"
     "قتيل\\w*|قتلى|وفيات|شهيد\\w*|死亡|遇难|丧生",
     "kill(?:s|ed|ing)?|(?:death toll|death count|number of dead)[^\\d.!?;]{0,50}?(?: to| at| is| now| reach\\w*| "
     "hits?|"
     " pass\\w*| tops| exceeds| crosses|:)|death toll|مقتل|مصرع|وفاة|استشهاد"},
    {"injured|wounded|hurt|injuries|blessée?s?|herid[oa]s|ferid[oa]s|feriti|جريح\\w*|جرحى|مصاب\\w*|受伤",
     "injur(?:es|ed|ing)|wound(?:s|ed|ing)|و?[إا]صابة"},
    {"missing|unaccounted|disparue?s?|desaparecid[oa]s|dispersi|مفقود\\w*|失踪|失联", "و?فقدان"},
    {"displaced|evacuated|evacuees|homeless|déplacée?s|évacuée?s|desplazados|evacuados|desalojados|desabrigados|"
     "sfollati|نازح\\w*|مشرد\\w*",
     "displac(?:es|ed|ing)|evacuat(?:es|ed|ing)|و?نزوح|و?تشريد"},
}};

const QStringList& smallNumbers() {
    static const QStringList words{"one",   "two",   "three", "four", "five",   "six",
                                   "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    return words;
}

/// Each kind has four groups: the number and its scale, for either order of the words. One pattern reads them all from
/// the left, so that “10 killed 20 injured” and “killed 10 injured 20” both come out right.
QRegularExpression patternOfClaims() {
    const QString start = R"((?<![\p{Latin}\p{Arabic}\d]))";
    const QString end = R"((?![\p{Latin}\p{Arabic}\d]))";
    const QString scale = "(?:k|m|thousand|lakhs?|mil|mila|mill?i[oó]n\\w*|[أا]لف|آلاف|مليون|万)" + end;
    const QString number = R"((?<![\p{Latin}\d#@$€£/]|\d[.,:-])(\d{1,3}(?:[,.]\d{3})+|\d{1,3}(?:\h000)+|)"
                           R"(\d{1,3}[.,]\d\d?(?=\h?)" +
                           scale + R"()|\d{1,8}|)" + smallNumbers().join(u'|') + R"()(?:\h?()" + scale +
                           R"())?(?![\p{Latin}\d%]|[.,:/-]\d)\+?)";
    const QString between =
        R"(\h*(?:(?:people|ppl|persons?|residents|civilians|workers|others|\w*men|children|kids|students|tourists|passengers|soldiers|firefighters|villagers|miners|victims|now|still|are|were|is|was|)"
        R"(have|has|been|remain|reported|reportedly|confirmed|feared|found|left|seriously|critically|)"
        R"(personnes|personas|pessoas|persone|شخص\w*|[أا]شخاص)\h+|[余多]?[人名]){0,4})";
    const QString about =
        R"(\h*(?:(?:at least|more than|over|nearly|almost|about|around|some|up to|[أا]كثر من|نحو)\h+)?)";
    const QString noUnit =
        R"((?!\h*-?(?:years?|yrs?|months?|days?|hours?|times|birds|cattle|cows|animals|families|homes|houses|)"
        R"(of|percent|more|عام\w*|سنة|[أا]سرة|عائلة))" +
        end + ')';
    // In “the quake of 2015 killed 9,000”, the year is no figure.
    const QString noYear = R"((?!(?:19|20)\d\d\h+(?:killed|injured|displaced))" + about + R"(\d))";
    // Nor is one in “the quake in 1985 hurt”, and those who have recovered are no new cases.
    const QString noOtherSense = R"((?!(?<=\bin |\bsince )(?:19|20)\d\d\b)(?<!شفاء |تعافي ))";
    QStringList kinds;
    for (const HarmWords& words : wordsOfHarms)
        kinds << noYear + noOtherSense + number + between + "(?:" + words.after + ')' + end
              << start + "(?:" + words.before + "|(?:" + words.after + "):)" + about + number + noUnit;
    return QRegularExpression(kinds.join(u'|'), QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::UseUnicodePropertiesOption);
}

int64_t numberOf(const QString& spelling, const QString& scale) {
    double value = static_cast<double>(smallNumbers().indexOf(spelling.toLower()) + 1);
    int decimals = -1;
    for (const QChar letter : spelling) {
        if (letter.isDigit())
            value = 10 * value + letter.digitValue();
        decimals = letter.isPunct() ? 0 : decimals + (decimals < 0 ? 0 : 1);
    }
    if (decimals == 1 || decimals == 2)
        value /= std::pow(10, decimals);
    const bool isMillion = scale == u"m" || scale == u"مليون" || (scale.startsWith(u"mil") && scale.size() > 4);
    const double factor = scale.isEmpty()             ? 1
                          : isMillion                 ? 1e6
                          : scale.startsWith(u"lakh") ? 1e5
                          : scale == u"万"            ? 1e4
                                                      : 1e3;
    return std::llround(std::min(value * factor, 1e10));
}

} // namespace

const char* harmName(Harm harm) {
    return std::array{"dead", "injured", "missing", "displaced"}.at(static_cast<size_t>(harm));
}

QString harmLabel(Harm harm) {
    return toQt(std::array{Text::tr("Dead"), Text::tr("Injured"), Text::tr("Missing"), Text::tr("Displaced")}.at(
        static_cast<size_t>(harm)));
}

std::vector<Claim> claimsIn(const Messages& messages, const Job& job) {
    constexpr size_t stretch = 1024;
    static const QRegularExpression pattern = patternOfClaims();
    std::vector<std::vector<Claim>> found(messages.size() / stretch + 1);
    forEachStretch(messages.size(), stretch, job, Text::tr("Reading reported figures"), [&](size_t first, size_t end) {
        for (size_t row = first; row < end; ++row) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(QString::fromUtf8(messages.text(row)))) {
                const int form = (match.lastCapturedIndex() - 1) / 2;
                if (const int64_t number =
                        numberOf(match.captured(2 * form + 1), match.captured(2 * form + 2).toLower()))
                    found[first / stretch].emplace_back(row, static_cast<Harm>(form / 2), number);
            }
        }
    });
    std::vector<Claim> claims;
    std::ranges::copy(found | std::views::join, std::back_inserter(claims));
    return claims;
}

std::vector<ReportedFigure> figuresAmong(std::vector<int> rows, const std::vector<Claim>& claims,
                                         const Messages& messages) {
    std::erase_if(rows, [&](int row) { return !std::ranges::binary_search(claims, row, {}, &Claim::row); });
    const auto moment = [&](int row) { return std::pair(messages.time(row), row); };
    std::ranges::sort(rows, {}, moment);
    std::map<Harm, std::vector<Claim>> byHarm;
    for (const int row : rows)
        for (const Claim& claim : std::ranges::equal_range(claims, row, {}, &Claim::row))
            byHarm[claim.harm].push_back(claim);
    std::vector<ReportedFigure> figures;
    for (const std::vector<Claim>& own : byHarm | std::views::values) {
        std::map<int64_t, ReportedFigure> byNumber;
        std::map<int64_t, int> lately;
        for (size_t place = 0; place < own.size(); ++place) {
            ++byNumber.try_emplace(own[place].number, ReportedFigure{own[place]}).first->second.messages;
            if (place + std::max<size_t>(3, own.size() / 10) >= own.size())
                ++lately[own[place].number];
        }
        const auto leading = std::ranges::max_element(lately, {}, [&](const auto& entry) {
            return std::tuple(entry.second, byNumber[entry.first].messages, moment(byNumber[entry.first].first.row));
        });
        byNumber[leading->first].isLeading = true;
        std::ranges::copy(byNumber | std::views::values, std::back_inserter(figures));
    }
    std::ranges::sort(figures, std::greater<>(), [&](const ReportedFigure& figure) {
        return std::tuple(figure.isLeading, -static_cast<int>(figure.first.harm), moment(figure.first.row),
                          figure.first.number);
    });
    return figures;
}

} // namespace mps
