#include "core/import/value_guess.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/import/date_parts.h"
#include "core/import/timestamps.h"
#include "core/settings/import_options.h"

#include <set>

namespace mps {
namespace {

constexpr const char* ofTime = "date|time|datetime|timestamp|created|creation|create|posted|published|sent|when|epoch|"
                               "utc|ts|datum|zeit|fecha|heure|дата|日期|时间";
constexpr const char* ofOtherTime =
    "user|author|owner|account|page|joined|birth|updated?|edited|modified|last|scraped|collected|collection|retrieved|"
    "fetched|"
    "imported|exported|captured|downloaded|judgment|quoted|retweeted|parent|expires?|deleted";
constexpr const char* ofHandle = "screen ?name|user ?name|handle|nick(name)?|login|acct|unique ?id|(from|author) user";
constexpr const char* ofPerson = "user|author|sender|poster|owner|creator|account|actor|auteur|autor|autore|"
                                 "utilisateur|usuario|benutzer|nutzer|автор|用户|作者|المستخدم";
constexpr const char* ofPage = "(page|group|channel|profile) (name|title)|^from$|^vertex 1$";
/// Things about a user, and other users than the author.
constexpr const char* notOfAuthor = "counts?|followers?|following|friends|favou?rites|likes|listed|statuses|location|"
                                    "description|bio|url|link|uri|image|avatar|"
                                    "picture|photo|lang|language|verified|protected|created|date|time|timestamp|zone|"
                                    "type|category|country|city|gender|age|reply|"
                                    "replied|retweet(ed)?|quoted?|mention(s|ed)?|to|parent|sponsor|flair|colou?r|e "
                                    "?mail|agent|source|is|has|num|total|rating|score|"
                                    "forwarded|role|status|text|comment|tags?";

/// The first values of a column. The preview and the import see the same ones.
struct ColumnSample {
    ColumnSample(const Table& table, size_t column) : name(table.header[column]) {
        constexpr size_t valuesAtMost = 200;
        for (const TableRow row : table.rows(previewRows)) {
            hasGaps = hasGaps || isMissing(row[column]);
            if (!isMissing(row[column]) && values.size() < valuesAtMost)
                values.emplace_back(row[column]);
        }
    }

    /// It gives up early, as a test of dates may be slow.
    [[nodiscard]] bool most(const std::function<bool(const std::string&)>& test) const {
        size_t misses = 0;
        for (size_t seen = 0; seen < values.size(); ++seen) {
            misses += test(values[seen]) ? 0 : 1;
            if (misses > std::min(3 + seen / 5, values.size() / 5))
                return false;
        }
        return !values.empty();
    }

    [[nodiscard]] double distinctShare() const {
        return NameIndex(values).size() / std::max<double>(1, static_cast<double>(values.size()));
    }
    [[nodiscard]] bool isNumeric() const {
        return most([](const std::string& value) { return readNumber(value).has_value(); });
    }

    /// Scripts without spaces have about a word in six bytes.
    [[nodiscard]] double meanWords() const {
        double words = 0;
        for (const std::string& value : values)
            if (!value.starts_with('{') && !value.starts_with('['))
                words += static_cast<double>(
                    1 + std::max(std::ranges::count(value, ' '), std::ranges::count_if(value, [](char byte) {
                                                                     return static_cast<unsigned char>(byte) >= 0xE0;
                                                                 }) / 3));
        return words / std::max<double>(1, static_cast<double>(values.size()));
    }

    std::string name;
    Cells values;
    bool hasGaps = false;
};

std::optional<double> anyTime(const std::string& value) {
    const TimeReadings time = readTime(value);
    return time.needsLanguage ? 0 : time.dayFirst ? time.dayFirst : time.monthFirst;
}

/// Almost any number can be read as a time, so numbers need a name that says so, or to lie close together.
bool holdsDates(const ColumnSample& column, bool hasHeader) {
    constexpr double year = 365 * 86'400.0;
    if (column.meanWords() > 10 || !column.most([](const std::string& value) { return anyTime(value).has_value(); }))
        return false;
    if (!column.isNumeric() || (nameSays(column.name, ofTime) && !nameSays(column.name, "id|count|offset|zone")))
        return true;
    const auto [first, last] = std::ranges::minmax(
        column.values | std::views::transform([](const std::string& value) { return anyTime(value).value_or(0); }));
    return !hasHeader && column.values[0].size() >= 8 && column.values[0].size() <= 14 && first > 35 * year &&
           last < 70 * year && last - first < 5 * year && last - first > 600;
}

bool hasTimesOfDay(const ColumnSample& column) {
    return std::ranges::any_of(
        column.values, [](const std::string& value) { return std::fmod(anyTime(value).value_or(0), 86'400) != 0; });
}

bool holdsHandles(const ColumnSample& column) {
    return column.most([](const std::string& value) {
        return value.size() > 1 && value.starts_with('@') && value.find_first_of(" ,;|") == std::string::npos;
    });
}

/// Names of classes are spelt like this too, but are far fewer.
bool mayHoldHandles(const ColumnSample& column) {
    const auto isSpeltSo = [](const std::string& value) {
        return value.size() <= 30 &&
               std::ranges::all_of(value, [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }) &&
               std::isalpha(static_cast<unsigned char>(value[0])) != 0;
    };
    const auto marked = std::ranges::count_if(
        column.values, [](const std::string& value) { return value.find('_') != std::string::npos; });
    return column.most(isSpeltSo) && 10 * marked >= std::ssize(column.values) && column.distinctShare() >= 0.3 &&
           !nameSays(column.name, "id|key|code|file|label|class|event|category");
}

/// 0 for a column that does not name the author.
double meritAsAuthor(const ColumnSample& column, bool hasHeader) {
    const std::string& name = column.name;
    const bool isHandle = nameSays(name, ofHandle);
    const bool isPerson = isHandle || nameSays(name, ofPerson);
    if (nameSays(name, notOfAuthor) || column.values.empty() || column.meanWords() > 6 ||
        column.most([](const std::string& value) {
            return value.starts_with("http") || fold(value) == "true" || fold(value) == "false";
        }))
        return 0;
    if (isPerson && nameSays(name, "(?<!unique )id"))
        return 1;
    if (isPerson)
        return nameSays(name, "display|full|real|fullname|realname|displayname") ? 3 : isHandle ? 5 : 4;
    return nameSays(name, ofPage) || holdsHandles(column) ||
                   (!hasHeader && column.values.size() > 50 && mayHoldHandles(column))
               ? 2
               : 0;
}

std::vector<ColumnSample> samplesOf(const Table& table) {
    std::vector<ColumnSample> columns;
    columns.reserve(table.header.size());
    for (size_t column = 0; column < table.header.size(); ++column)
        columns.emplace_back(table, column);
    return columns;
}

bool hasRole(const Roles& roles, const std::string& name, std::optional<Role> but = {}) {
    return std::ranges::any_of(roles, [&](const auto& entry) {
        return entry.first != but && std::ranges::any_of(entry.second, [&](const std::string& source) {
                   return source == name || std::ranges::count(columnsIn(source), name) > 0;
               });
    });
}

/// A time that names no zone of its own takes that of a column. A user's home zone says nothing of it.
void addZone(Cells& sources, const std::string& example, const std::vector<ColumnSample>& columns) {
    const std::optional<DateParts> parts = DateParts::of(withPlainDigits(example));
    if (!parts || !parts->hasClock || parts->namesZone)
        return;
    for (const ColumnSample& column : columns) {
        const auto isZone = [&](const std::string& zone) {
            return DateParts::of(withPlainDigits(formatted("{} {}", example, zone))).value_or(DateParts()).namesZone;
        };
        if (nameSays(column.name, "^(time ?zone|tz|zone|(utc |tz )?offset)$") && column.most(isZone)) {
            const std::string time = sources.size() > 1 ? sources[0] : '{' + sources[0] + '}';
            sources.insert(sources.begin(), formatted("{} {{{}}}", time, column.name));
            return;
        }
    }
}

/// A named column that holds no dates stays where there is no other, so that the error is about it.
void guessTime(Roles& roles, const std::vector<ColumnSample>& columns, bool hasHeader) {
    const ColumnSample* best = nullptr;
    const ColumnSample* clock = nullptr;
    std::tuple<bool, bool, bool, bool, bool> most;
    for (const ColumnSample& column : columns) {
        const bool isNamed = roles.contains(Role::Time) && roles[Role::Time].front() == column.name;
        if (hasRole(roles, column.name, Role::Time) || (!isNamed && nameSays(column.name, ofOtherTime)))
            continue;
        if (!clock && !nameSays(column.name, "duration|length|zone|offset|spent") && column.most(isTimeOfDay))
            clock = &column;
        if (!holdsDates(column, hasHeader))
            continue;
        const bool saysTime = isNamed || nameSays(column.name, ofTime);
        if (const std::tuple merit(saysTime, hasTimesOfDay(column), isNamed, !nameSays(column.name, "local"),
                                   !column.isNumeric());
            !best || merit > most)
            std::tie(best, most) = std::pair(&column, merit);
    }
    if (best)
        roles[Role::Time] = {best->name};
    if (best && clock && !std::get<1>(most) && (best->name + clock->name).find_first_of("{}") == std::string::npos)
        roles[Role::Time] = {formatted("{{{}}} {{{}}}", best->name, clock->name), best->name};
    if (best && !best->isNumeric() && !nameSays(best->name, "utc|gmt"))
        addZone(roles[Role::Time],
                best->values[0] + (roles[Role::Time].size() > 1 && clock ? ' ' + clock->values[0] : ""), columns);
}

/// Where the best column has gaps, the next fills them. The others hold names that must stay private.
void guessAuthor(Roles& roles, const std::vector<ColumnSample>& columns, bool hasHeader) {
    std::multimap<double, const ColumnSample*, std::greater<>> candidates;
    for (const ColumnSample& column : columns) {
        const bool isNamed = roles.contains(Role::User) && roles[Role::User].front() == column.name;
        Roles others = roles;
        others.erase(Role::People);
        if (isNamed)
            candidates.emplace(nameSays(column.name, "id") || columnKey(column.name).ends_with("id") ? 1.5 : 6,
                               &column);
        else if (const double merit = hasRole(others, column.name) ? 0 : meritAsAuthor(column, hasHeader); merit > 0)
            candidates.emplace(merit, &column);
    }
    Cells authors;
    bool hasGaps = true;
    for (const auto& [merit, column] : candidates) {
        if (hasGaps && (authors.empty() || merit > 1))
            authors.push_back(column->name);
        if (authors.front() != column->name && !column->isNumeric() && !hasRole(roles, column->name))
            roles[Role::People].push_back(column->name);
        hasGaps = hasGaps && column->hasGaps;
    }
    if (authors.empty())
        return;
    roles[Role::User] = authors;
    if (roles.contains(Role::People) && std::erase(roles[Role::People], authors.front()) > 0 &&
        roles[Role::People].empty())
        roles.erase(Role::People);
}

} // namespace

Roles withRolesOfValues(Roles roles, const Table& table) {
    const std::vector<ColumnSample> columns = samplesOf(table);
    guessTime(roles, columns, table.hasHeader);
    guessAuthor(roles, columns, table.hasHeader);
    for (const ColumnSample& column : columns)
        if (!table.hasHeader && !hasRole(roles, column.name) && column.distinctShare() == 1 && !column.hasGaps &&
            column.most([](const std::string& value) {
                return cleanIdentifier(value).find_first_not_of("0123456789") == std::string::npos;
            }))
            roles.try_emplace(Role::Id, Cells{column.name});
    return roles;
}

std::string guessTextColumn(const Table& table) {
    constexpr double wordsOfMessage = 5;
    constexpr double clearLead = 1.5;
    std::multimap<double, std::string, std::greater<>> candidates;
    for (const ColumnSample& column : samplesOf(table)) {
        const bool saysText = nameSays(
            column.name,
            "text|texte|texto|message|mensaje|nachricht|content|contenu|body|tweet|comment|текст|内容|正文|النص");
        if (column.meanWords() >= (saysText          ? 2
                                   : table.hasHeader ? wordsOfMessage
                                                     : 3) &&
            column.distinctShare() > 0.1 && !holdsDates(column, table.hasHeader) &&
            !nameSays(column.name, "user|author|owner|profile|bio|address|location|place|categor(y|ies)"))
            candidates.emplace(column.meanWords() * (saysText ? 3 : 1), column.name);
    }
    const bool isClear =
        candidates.size() == 1 ||
        (!candidates.empty() && candidates.begin()->first >= clearLead * std::next(candidates.begin())->first);
    return isClear ? candidates.begin()->second : "";
}

std::vector<Note> notesOnUnusedColumns(const Roles& roles, const Table& table) {
    Cells dates;
    Cells handles;
    for (const ColumnSample& column : samplesOf(table)) {
        if (hasRole(roles, column.name))
            continue;
        if (holdsDates(column, table.hasHeader))
            dates.push_back(quotedExcerpt(column.name));
        else if (holdsHandles(column) || (!roles.contains(Role::User) && mayHoldHandles(column)))
            handles.push_back(quotedExcerpt(column.name));
    }
    std::vector<Note> notes;
    if (!dates.empty())
        notes.push_back(
            Text::tr("Columns of dates that are not used as the messages' time: {0}.").note(join(dates, ", ")));
    if (!handles.empty())
        notes.push_back(Text::tr("Columns that look like users' handles, but are not used as the author: {0}.")
                            .note(join(handles, ", ")));
    return notes;
}

} // namespace mps
