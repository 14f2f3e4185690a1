#include "core/import/role_guess.h"

#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/import/value_guess.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>
#include <set>

namespace mps {
namespace {

/// So that the preview and the import make the same guess.
constexpr size_t rowsForKind = previewRows;
constexpr double wordsOfProse = 5;
/// A column whose values are more distinct than this names its rows, and joins few of them.
constexpr double distinctShareAtMost = 0.9;

struct Profile {
    double filled = 0;
    double numbers = 0;
    double items = 0;
    double distinct = 0;
    double words = 0;

    /// A few stray cells do not make a column of numbers text.
    [[nodiscard]] bool isNumeric() const { return filled > 0 && numbers >= 0.95 * filled; }
    [[nodiscard]] bool isProse() const { return items > 0 && words >= wordsOfProse * items; }
    [[nodiscard]] bool joinsRows() const {
        return !isNumeric() && !isProse() && distinct > 1 && distinct <= distinctShareAtMost * items;
    }
};

Profile profileOf(const Table& table, size_t column, size_t rowCount = std::numeric_limits<int>::max()) {
    Profile profile;
    std::set<std::string> seen;
    for (const TableRow row : table.rows(rowCount)) {
        const std::string_view cell = row[column];
        if (isMissing(cell))
            continue;
        ++profile.filled;
        if (readNumber(cell)) {
            ++profile.numbers;
            continue;
        }
        for (const std::string& item : splitList(cell, valueSeparators)) {
            ++profile.items;
            profile.words += static_cast<double>(std::ranges::count(item, ' ') + 1);
            seen.insert(fold(item));
        }
    }
    profile.distinct = static_cast<double>(seen.size());
    return profile;
}

bool matches(const std::string& name, const char* pattern) {
    return QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(QString::fromStdString(name))
        .hasMatch();
}

/// Such as actor_1 beside actor_2. Their values repeat across the columns, if not within one.
bool isNumbered(const Cells& header, size_t column) {
    const auto stemOfName = [](std::string name) {
        std::erase_if(name, [](char byte) { return byte >= '0' && byte <= '9'; });
        return name;
    };
    return stemOfName(header[column]) != header[column] &&
           std::ranges::count(header, stemOfName(header[column]), stemOfName) > 1;
}

/// A platform's own keys mean what the platform says. People add columns to tables, and labels to anything.
bool isPlatformsJson(const SourceTable& source) {
    return source.format && !source.format->records.empty();
}

/// A built-in format gives way where the file lacks the columns that it names.
Roles withFormat(Roles roles, const SourceTable& source) {
    if (!source.format)
        return roles;
    if (isPlatformsJson(source))
        std::erase_if(roles,
                      [](const auto& entry) { return entry.first != Role::Label && entry.first != Role::Split; });
    const Columns present(source.table.header, source.format->roles);
    for (const auto& [role, sources] : source.format->roles)
        if (source.format->isUsers || present.has(role) || !roles.contains(role))
            roles[role] = sources;
    return roles;
}

bool hasNamedText(const SourceTable& source, const ImportOptions& options) {
    const Cells& header = source.table.header;
    return !source.table.isOfGraph() &&
           Columns(header, withChoices(withFormat(guessRoles(header, TableKind::MessageRows), source), options.roles,
                                       header, TableKind::MessageRows))
               .has(Role::Text);
}

Roles messageRoles(const SourceTable& source, bool guessesText) {
    Roles roles = guessRoles(source.table.header, TableKind::MessageRows);
    if (const std::string text = guessesText && !isPlatformsJson(source) ? guessTextColumn(source.table) : "";
        !text.empty())
        roles[Role::Text] = {text};
    return withFormat(isPlatformsJson(source) ? roles : withRolesOfValues(roles, source.table), source);
}

/// Gephi's "Type" is a direction. In other tables it is a relation, as a "Label" with few values is.
Roles linkRoles(const Table& table) {
    Roles roles = guessRoles(table.header, TableKind::Links);
    // GML and D3 call a weight so.
    if (const std::optional<size_t> column = findColumn(table.header, "value");
        column && table.isOfGraph() && profileOf(table, *column).isNumeric())
        roles.try_emplace(Role::Weight, Cells{table.header[*column]});
    for (const char* name : {"type", "label"}) {
        const std::optional<size_t> column = findColumn(table.header, name);
        if (!column)
            continue;
        const auto isDirection = [&](const TableRow& row) {
            return std::set<std::string>{"", "directed", "undirected", "mutual"}.contains(fold(row[*column]));
        };
        if (const Profile profile = profileOf(table, *column);
            profile.filled > 0 && std::ranges::all_of(table.rows(), isDirection))
            roles.try_emplace(Role::Direction, Cells{table.header[*column]});
        else if (profile.filled > 0 && profile.distinct <= 50 && (name[0] == 't' || profile.distinct < profile.items))
            roles.try_emplace(Role::Relation, Cells{table.header[*column]});
    }
    return roles;
}

Roles nodeRoles(const Table& table, DataKind kind) {
    Roles roles = guessRoles(table.header, TableKind::Nodes);
    if (kind == DataKind::Table)
        roles.erase(Role::NodeType);
    else if (!table.header.empty() && nameSays(table.header[0], "id"))
        roles.try_emplace(Role::Id, Cells{table.header[0]});
    // Gephi's "Label" is a name. One that takes few values is a class.
    if (const auto column = std::ranges::find_if(table.header.rbegin(), table.header.rend(),
                                                 [](const std::string& name) { return fold(name) == "label"; });
        column != table.header.rend()) {
        std::set<std::string> values;
        for (const TableRow row : table.rows())
            values.emplace(row[table.header.rend() - column - 1]);
        if (values.size() > 1 && (kind == DataKind::Table || 2 * values.size() <= table.size())) {
            roles.try_emplace(Role::Label, Cells{*column});
            std::erase(roles[Role::Name], *column);
        }
    }
    for (const char* ending : {"title$", "name$"})
        for (size_t column = 0; column < table.header.size() && roles[Role::Name].empty(); ++column)
            if (matches(table.header[column], ending) && !isNumbered(table.header, column) &&
                !profileOf(table, column).joinsRows())
                roles[Role::Name] = {table.header[column]};
    for (size_t column = 0; column < table.header.size(); ++column) {
        const std::string& name = table.header[column];
        const bool isTaken =
            std::ranges::any_of(roles, [&](const auto& entry) { return std::ranges::count(entry.second, name) > 0; });
        // Row numbers, and where a drawing puts a node, say nothing of it.
        if (isTaken || matches(name, "^(|[xyzrgb]|size|timeset|index|unnamed.*|.*:ignore)$"))
            continue;
        const Profile profile = profileOf(table, column);
        const bool isId = matches(name, "(^|[^a-z])id$");
        if (profile.isNumeric() && !isId)
            roles[Role::Feature].push_back(name);
        else if (kind == DataKind::Table &&
                 (profile.joinsRows() || (isNumbered(table.header, column) && !profile.isProse())))
            roles[Role::Links].push_back(name);
    }
    return roles;
}

bool holdsLinks(const SourceTable& source, const Roles& choices) {
    const Roles roles = linkEndsOf(source, choices);
    return roles.contains(Role::Source) && roles.contains(Role::Target);
}

/// A table of patients or of translations may have a "source" and a "target" too.
bool hasPlausibleLinks(const SourceTable& source, const Roles& choices) {
    if (!holdsLinks(source, choices))
        return false;
    const Table& table = source.table;
    const Columns columns(table.header, linkEndsOf(source, choices));
    if (choices.contains(Role::Source) || columns.has(Role::SourceType) || !source.guessed.empty())
        return true;
    std::array<std::set<std::string>, 2> ends;
    double words = 0;
    for (const TableRow row : table.rows(rowsForKind))
        for (const Role role : {Role::Source, Role::Target})
            words += 1 + static_cast<double>(std::ranges::count(
                             *ends.at(role == Role::Source ? 0 : 1).insert(columns.value(row, role)).first, ' '));
    const size_t rows = std::min(table.size(), rowsForKind);
    const bool areCategories = table.header.size() > 4 && 3 * ends[0].size() * ends[1].size() < rows;
    const bool areSentences =
        words > 2 * wordsOfProse * static_cast<double>(rows) && ends[0].size() + ends[1].size() == 2 * rows;
    return !areCategories && !areSentences;
}

/// A format knows which of its columns it leaves out.
void addNotesOnRoles(const SourceTable& source, bool guessesText, std::vector<Note>& notes) {
    if (source.format || !source.roles.contains(Role::Text))
        return;
    std::vector<Note> own = notesOnUnusedColumns(source.roles, source.table);
    if (guessesText)
        own.push_back(Text::tr("The column {0} reads like messages, and is taken as their text.")
                          .note(quotedExcerpt(source.roles.at(Role::Text).front())));
    for (const Note& note : own)
        if (std::ranges::count(notes, note) == 0)
            notes.push_back(note);
}

bool looksLikeWideTable(const Table& table) {
    const Roles roles = withRolesOfValues(guessRoles(table.header, TableKind::MessageRows), table);
    int joining = 0;
    for (size_t column = 0; column < table.header.size(); ++column)
        joining += profileOf(table, column, rowsForKind).joinsRows() ? 1 : 0;
    const bool namesMessages = findColumn(table.header, "event") ||
                               (roles.contains(Role::Time) &&
                                (guessRoles(table.header, TableKind::MessageRows).contains(Role::User) ||
                                 (!guessTextColumn(table).empty() &&
                                  !nameSays(roles.at(Role::Time).front(), "release|released|birth|founded|added"))));
    return !namesMessages && joining >= (likeliestTextColumn(table).empty() ? 2 : 4);
}

} // namespace

bool namesText(const std::vector<SourceTable>& tables, const ImportOptions& options) {
    return options.roles.contains(Role::Text) ||
           std::ranges::any_of(tables, [&](const SourceTable& source) { return hasNamedText(source, options); });
}

DataKind guessKind(const std::vector<SourceTable>& tables, const ImportOptions& options) {
    if (std::ranges::any_of(tables, [&](const SourceTable& source) {
            return source.table.isOfGraph() ||
                   (!hasNamedText(source, options) &&
                    (tables.size() > 1 ? holdsLinks : hasPlausibleLinks)(source, options.roles));
        }))
        return DataKind::Graph;
    if (namesText(tables, options))
        return DataKind::MessageRows;
    return options.roles.contains(Role::Links) || looksLikeWideTable(tables.front().table) ? DataKind::Table
                                                                                           : DataKind::MessageRows;
}

void assignRoles(std::vector<SourceTable>& tables, DataKind kind, const ImportOptions& options,
                 std::vector<Note>& notes) {
    Roles choices = options.roles;
    if (options.labelSource != LabelSource::Column || !options.labelFile.empty())
        choices[Role::Label] = {};
    const bool guessesText = kind == DataKind::MessageRows && !namesText(tables, options);
    // Files with the same columns are read in the same way.
    std::map<Cells, Roles> ofHeader;
    for (SourceTable& source : tables) {
        const Table& table = source.table;
        source.kind = kind == DataKind::MessageRows                            ? TableKind::MessageRows
                      : kind == DataKind::Graph && holdsLinks(source, choices) ? TableKind::Links
                                                                               : TableKind::Nodes;
        if (source.kind != TableKind::MessageRows) {
            Roles guess = kind == DataKind::Graph && !source.guessed.empty() ? source.guessed
                          : source.kind == TableKind::Links                  ? linkRoles(table)
                                                                             : nodeRoles(table, kind);
            if (source.format && source.format->isUsers)
                guess = withChoices(guess, source.format->roles, table.header, source.kind);
            source.roles = withChoices(guess, choices, table.header, source.kind);
        } else if (ofHeader.contains(table.header) && !isPlatformsJson(source)) {
            source.roles = ofHeader[table.header];
        } else {
            source.roles = withChoices(messageRoles(source, guessesText), choices, table.header, source.kind);
            if (table.size() > 0)
                ofHeader[table.header] = source.roles;
            addNotesOnRoles(source, guessesText, notes);
        }
    }
}

std::string likeliestTextColumn(const Table& table) {
    std::pair<double, std::string> best;
    for (size_t column = 0; column < table.header.size(); ++column)
        if (const Profile profile = profileOf(table, column, rowsForKind); profile.isProse())
            best = std::max(best, {profile.words, table.header[column]});
    return best.second;
}

} // namespace mps
