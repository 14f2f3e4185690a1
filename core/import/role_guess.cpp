#include "core/import/role_guess.h"

#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"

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

Roles messageRoles(const SourceTable& source) {
    Roles roles = guessRoles(source.table.header, TableKind::MessageRows);
    if (!source.format)
        return roles;
    // A platform's own keys mean what the platform says. People add columns to tables, and labels to anything.
    if (!source.format->records.empty())
        std::erase_if(roles,
                      [](const auto& entry) { return entry.first != Role::Label && entry.first != Role::Split; });
    for (const auto& [role, sources] : source.format->roles)
        roles[role] = sources;
    return roles;
}

/// Gephi's "Type" is a direction. In other tables it is a relation, as a "Label" with few values is.
Roles linkRoles(const Table& table) {
    Roles roles = guessRoles(table.header, TableKind::Links);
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

bool looksLikeWideTable(const Table& table) {
    const Roles roles = guessRoles(table.header, TableKind::MessageRows);
    int joining = 0;
    for (size_t column = 0; column < table.header.size(); ++column)
        joining += profileOf(table, column, rowsForKind).joinsRows() ? 1 : 0;
    const bool namesMessages =
        findColumn(table.header, "event") || (roles.contains(Role::User) && roles.contains(Role::Time));
    return !namesMessages && joining >= (likeliestTextColumn(table).empty() ? 2 : 4);
}

} // namespace

DataKind guessKind(const std::vector<SourceTable>& tables, const ImportOptions& options) {
    const auto hasText = [&](const SourceTable& source) {
        return Columns(source.table.header,
                       withChoices(messageRoles(source), options.roles, source.table.header, TableKind::MessageRows))
            .has(Role::Text);
    };
    if (std::ranges::any_of(tables, [&](const SourceTable& source) {
            return !hasText(source) && namesLinkEnds(source.table.header, options.roles);
        }))
        return DataKind::Graph;
    if (std::ranges::any_of(tables, hasText) || options.roles.contains(Role::Text))
        return DataKind::MessageRows;
    return options.roles.contains(Role::Links) || looksLikeWideTable(tables.front().table) ? DataKind::Table
                                                                                           : DataKind::MessageRows;
}

void assignRoles(std::vector<SourceTable>& tables, DataKind kind, const ImportOptions& options) {
    Roles choices = options.roles;
    if (options.labelSource != LabelSource::Column || !options.labelFile.empty())
        choices[Role::Label] = {};
    for (SourceTable& source : tables) {
        const Table& table = source.table;
        source.kind = kind == DataKind::MessageRows                                     ? TableKind::MessageRows
                      : kind == DataKind::Graph && namesLinkEnds(table.header, choices) ? TableKind::Links
                                                                                        : TableKind::Nodes;
        Roles guess = source.kind == TableKind::MessageRows ? messageRoles(source)
                      : source.kind == TableKind::Links     ? linkRoles(table)
                                                            : nodeRoles(table, kind);
        if (source.format && source.format->isUsers && source.kind != TableKind::MessageRows)
            guess = withChoices(guess, source.format->roles, table.header, source.kind);
        source.roles = withChoices(guess, choices, table.header, source.kind);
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
