#include "core/import/link_guess.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/import/timestamps.h"

#include <QRegularExpression>

namespace mps {
namespace {

constexpr size_t rowsForLinks = 200'000;
constexpr const char* ofLabels = "labels?|class(es)?|groups?|communit(y|ies)";

/// The values of a column that may hold the ids of nodes.
struct IdColumn {
    IdColumn(const Table& table, size_t column) {
        for (const TableRow row : table.rows(rowsForLinks)) {
            const std::string_view cell = row[column];
            bool isNumber = false;
            greatest = std::max(greatest, QByteArrayView(cell).toDouble(&isNumber));
            ++count;
            hasFractions = hasFractions || cell.find_first_of(".-") != std::string_view::npos;
            numbers += isNumber ? 1 : 0;
            phrases += std::ranges::count(cell, ' ') >= 3 ? 1 : 0;
            values.add(cell);
        }
    }

    [[nodiscard]] bool isNumeric() const { return 10 * numbers >= 9 * count; }
    [[nodiscard]] bool isProse() const { return 2 * phrases > count; }
    [[nodiscard]] bool countsFromZero() const {
        return values.contains("0") && greatest >= 1 && greatest < 2 * values.size() &&
               greatest == std::floor(greatest) && !hasFractions;
    }
    [[nodiscard]] bool repeats() const { return values.size() < count; }
    [[nodiscard]] bool holdsDates() const { return count > 0 && !isNumeric() && readTime(values.names()[0]).dayFirst; }
    [[nodiscard]] bool shares(const IdColumn& other) const {
        return 20 * std::ranges::count_if(values.names(),
                                          [&](const std::string& value) { return other.values.contains(value); }) >
               std::min(values.size(), other.values.size());
    }

    NameIndex values;
    int count = 0;
    int numbers = 0;
    int phrases = 0;
    double greatest = 0;
    bool hasFractions = false; ///< Or negative numbers.
};

/// paper_author gives both, and so does pa.
Cells wordsOfStem(const std::string& stem) {
    static const QRegularExpression gap(QStringLiteral(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))"));
    static const QRegularExpression usual(
        QStringLiteral("^(edges?|links?|list|edgelist|relations?|graph|network|net|data|train|test|valid|part|to|vs)$"),
        QRegularExpression::CaseInsensitiveOption);
    Cells words;
    for (const QString& word : QString::fromStdString(stem).split(gap, Qt::SkipEmptyParts))
        if (!word.contains(usual))
            words.push_back(word.size() == 2 ? word.toLower().toStdString() : typeOfColumn(word.toStdString()));
    return words.size() == 1 && words[0].size() == 2 ? Cells{words[0].substr(0, 1), words[0].substr(1)} : words;
}

Roles rolesWithoutHeader(const Table& table, const std::vector<IdColumn>& columns, bool isOneOfSeveral) {
    const Cells& names = table.header;
    if (isOneOfSeveral && nameSays(table.stem, ofLabels))
        return {{Role::Id, {names[0]}}, {Role::Label, {names[1]}}};
    if (isOneOfSeveral && names.size() == 2 && !columns[0].repeats() && columns[0].isNumeric() &&
        !columns[1].isNumeric() && wordsOfStem(table.stem).size() <= 1)
        return {{Role::Id, {names[0]}}, {Role::Name, {names[1]}}};
    if (std::ranges::any_of(columns, &IdColumn::isProse) || columns[0].holdsDates() || columns[1].holdsDates())
        return {};
    Roles roles{{Role::Source, {names[0]}}, {Role::Target, {names[1]}}};
    if (names.size() == 2 || columns[2].holdsDates())
        return roles;
    // A knowledge graph has its relation in the middle or at the end. Larger numbers than a weight's are times.
    const auto meritAsRelation = [&](size_t column) {
        return std::tuple(!columns[column].isNumeric(), !columns[column].shares(columns[0]),
                          -columns[column].values.size());
    };
    const auto spansNodes = [&](size_t column) {
        return std::abs(columns[column].greatest - columns[0].greatest) <= 0.2 * columns[0].greatest;
    };
    const bool areNumbered = std::ranges::all_of(columns, &IdColumn::isNumeric);
    if (areNumbered ? spansNodes(2) && !spansNodes(1) && 2 * columns[1].values.size() < columns[2].values.size() &&
                          columns[2].shares(columns[0])
                    : !columns[1].isNumeric() && (columns[0].isNumeric() || !columns[2].isNumeric()) &&
                          meritAsRelation(1) >= meritAsRelation(2))
        return {{Role::Source, {names[0]}}, {Role::Relation, {names[1]}}, {Role::Target, {names[2]}}};
    if (!columns[2].isNumeric() || columns[2].greatest < 1e8)
        roles[columns[2].isNumeric() && !columns[2].countsFromZero() ? Role::Weight : Role::Relation] = {names[2]};
    return roles;
}

/// Such as paper_id and author_id, or node1 and node2, perhaps with a weight.
Roles rolesOfPair(const Table& table, const std::vector<IdColumn>& columns) {
    const Cells& names = table.header;
    const bool areIds = nameSays(names[0], "id") && nameSays(names[1], "id");
    const bool areOfOneKind = typeOfColumn(names[0]) == typeOfColumn(names[1]);
    const bool hasWeight =
        names.size() > 2 && columns[2].isNumeric() && nameSays(names[2], "weight|rating|count|value|score");
    const bool areAlike = columns[0].repeats() && columns[0].values.size() + columns[1].values.size() > 2 &&
                          columns[0].isNumeric() == columns[1].isNumeric();
    const bool fitsWidth = names.size() == (hasWeight ? 3U : 2U) || (areIds && hasWeight);
    const bool isPair = fitsWidth && (areIds || areOfOneKind || areAlike);
    if (!isPair || !guessRoles({names[0], names[1]}, TableKind::Nodes).empty() || columns[0].isProse() ||
        columns[1].isProse() || columns[0].holdsDates() || columns[1].holdsDates())
        return {};
    Roles roles{{Role::Source, {names[0]}}, {Role::Target, {names[1]}}};
    if (hasWeight)
        roles[Role::Weight] = {names[2]};
    return roles;
}

void guessRolesOfPart(SourceTable& source, bool isOneOfSeveral) {
    const Table& table = source.table;
    if (table.header.size() < 2 || table.header.size() > 4 || table.size() == 0)
        return;
    std::vector<IdColumn> columns;
    while (columns.size() < table.header.size())
        columns.emplace_back(table, columns.size());
    if (table.hasHeader && isOneOfSeveral && table.header.size() == 2 &&
        nameSays(table.stem, "labels?|class(es)?|targets?"))
        source.guessed = {{Role::Id, {table.header[0]}}, {Role::Label, {table.header[1]}}};
    else
        source.guessed =
            table.hasHeader ? rolesOfPair(table, columns) : rolesWithoutHeader(table, columns, isOneOfSeveral);
    source.onlyLabels = source.guessed.contains(Role::Label);
    if (!table.hasHeader || !source.guessed.contains(Role::Source))
        return;
    const std::array types{typeOfColumn(table.header[0]), typeOfColumn(table.header[1])};
    const auto isPeer = [](const std::string& type) {
        return type.size() < 2 ||
               nameSays(type,
                        "friend|follow.*|cit(ed|ing)|parent|child|neighbou?r|from|to|sender|receiver|recipient|other");
    };
    if (types[0] == types[1]
            ? !types[0].empty()
            : std::ranges::none_of(types, isPeer) && (columns[0].isNumeric() || !columns[0].shares(columns[1])))
        source.endTypes = types;
}

/// Ids that are counted for each type end at different numbers, and other ids of two types are not alike at all.
bool joinsTwoTypes(const SourceTable& source, const Roles& roles) {
    const Columns columns(source.table.header, roles);
    const IdColumn from(source.table, columns.plainColumnOf(Role::Source).value_or(0));
    const IdColumn to(source.table, columns.plainColumnOf(Role::Target).value_or(1));
    return !from.shares(to) || (from.isNumeric() && to.isNumeric() &&
                                std::min(from.greatest, to.greatest) < 0.8 * std::max(from.greatest, to.greatest));
}

/// twitter_replies and twitter_mentions are named like that too, so the ids must bear it out.
void takeTypesFromFileNames(std::vector<SourceTable>& tables, const ImportOptions& options) {
    std::vector<std::pair<SourceTable*, Cells>> named;
    bool isBorneOut = false;
    for (SourceTable& source : tables) {
        const Roles roles = linkEndsOf(source, options.roles);
        if (!roles.contains(Role::Source) || !roles.contains(Role::Target) || roles.contains(Role::SourceType) ||
            !source.endTypes[0].empty())
            continue;
        const Cells words = wordsOfStem(source.table.stem);
        if (words.size() < 2 || source.table.isOfGraph() ||
            roles.at(Role::Source).front().find("ID(") != std::string::npos)
            return;
        named.emplace_back(&source, words);
        isBorneOut = isBorneOut || (words.front() != words.back() && joinsTwoTypes(source, roles));
    }
    const auto sharesType = [&](const auto& own) {
        return std::ranges::any_of(tables, [&](const SourceTable& other) {
            const Cells words = wordsOfStem(other.table.stem);
            return &other != own.first && (std::ranges::count(words, own.second.front()) > 0 ||
                                           std::ranges::count(words, own.second.back()) > 0);
        });
    };
    if (isBorneOut && std::ranges::any_of(named, sharesType))
        for (const auto& [source, words] : named)
            source->endTypes = {words.front(), words.back()};
}

/// Three columns without a header can be read in several ways.
Note noteOnColumns(const SourceTable& source) {
    if (source.table.hasHeader || source.table.header.size() < 3 || !source.guessed.contains(Role::Source))
        return {};
    const auto nameOf = [&](Role role) {
        return source.guessed.contains(role) ? quotedExcerpt(source.guessed.at(role).front()) : "–";
    };
    return Text::tr("Links lead from {0} to {1}. Their relation: {2}. Their weight: {3}.")
        .note(nameOf(Role::Source), nameOf(Role::Target), nameOf(Role::Relation), nameOf(Role::Weight));
}

} // namespace

void guessGraphParts(std::vector<SourceTable>& tables, const ImportOptions& options, std::vector<Note>& notes) {
    for (SourceTable& source : tables) {
        if (!namesLinkEnds(source.table.header, {}) && (!source.table.isOfGraph() || !source.table.hasHeader))
            guessRolesOfPart(source, tables.size() > 1);
        if (source.table.content == Table::Content::LinksOfTwoTypes)
            source.endTypes = {"source", "target"};
    }
    takeTypesFromFileNames(tables, options);
    Cells typed;
    for (SourceTable& source : tables) {
        if (const Note note = noteOnColumns(source); !note.stored.empty() && std::ranges::count(notes, note) == 0)
            notes.push_back(note);
        if (source.endTypes[0] != source.endTypes[1])
            typed.push_back(formatted("{} ({} – {})", source.table.file, source.endTypes[0], source.endTypes[1]));
        if (const Cells words = wordsOfStem(source.table.stem); source.onlyLabels && !words.empty())
            source.endTypes[0] = words.front();
    }
    if (!typed.empty())
        notes.push_back(Text::tr("By their names, these files link nodes of two types, each with ids of its own: {0}.")
                            .note(quotedExcerpt(join(typed, ", "), 300)));
}

} // namespace mps
