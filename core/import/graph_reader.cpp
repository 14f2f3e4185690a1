#include "core/import/graph_reader.h"

#include "core/base/text.h"
#include "core/data/appending.h"
#include "core/data/folding.h"
#include "core/import/column_roles.h"
#include "core/import/graph_draft.h"
#include "core/import/node_features.h"
#include "core/import/role_guess.h"

#include <QRegularExpression>

#include <deque>
#include <unordered_map>

namespace mps {
namespace {

/// actor_1_name and actor_2_name both hold actors, and movie_title names a movie.
std::string typeOfColumn(const std::string& name) {
    static const QRegularExpression noise(QStringLiteral(R"(:\w+(?:\[\])?$|(?<![a-z])(?:names?|title|id)$|\d+|[_.-])"),
                                          QRegularExpression::CaseInsensitiveOption);
    QString words = QString::fromStdString(name).replace(noise, " ").simplified().toLower();
    if (words.endsWith(u"ies") && !words.endsWith(u"movies") && !words.endsWith(u"series"))
        words = words.chopped(3) + u'y';
    else if (words.endsWith(u's') && !words.endsWith(u"ss") && !words.endsWith(u"us") && !words.endsWith(u"series"))
        words.chop(1);
    return words.toStdString();
}

/// From a header cell such as uuid:ID(Person){label:Person}.
std::string partOfHeader(const SourceTable& source, Role role, const char* pattern) {
    const auto columns = source.roles.find(role);
    if (columns == source.roles.end())
        return {};
    return QRegularExpression(QString::fromLatin1(pattern))
        .match(QString::fromStdString(columns->second.front()))
        .captured(1)
        .toStdString();
}

std::string idGroupOf(const SourceTable& source, Role role) {
    return partOfHeader(source, role, R"(ID\(([^)]*)\))") + '\n';
}

std::optional<Note> faultOfWeight(std::optional<double> weight) {
    if (!weight)
        return Text::tr("its weight is not a number").note();
    if (*weight <= 0)
        return Text::tr("its weight is zero or negative").note();
    if (*weight < 1e-30 || *weight > 1e30)
        return Text::tr("its weight is outside the limits of 1e-30 to 1e30").note();
    return std::nullopt;
}

class GraphReader {
public:
    GraphReader(const ImportOptions& options, Dataset& dataset, const Job& job)
        : options_(options), dataset_(dataset), report_(dataset.report), job_(job) {}

    void read(const std::vector<SourceTable>& tables) {
        const auto nodeTables = std::ranges::count(tables, TableKind::Nodes, &SourceTable::kind);
        const auto linkTables = std::ssize(tables) - nodeTables;
        makesNodes_ = nodeTables == 0;
        for (const SourceTable& source : tables)
            if (source.kind == TableKind::Nodes)
                addNodes(source, defaultTypeOf(source, nodeTables > 1 && linkTables > 0, linkTables == 0),
                         linkTables > 0);
        for (const SourceTable& source : tables)
            if (source.kind == TableKind::Links)
                addLinks(source, linkTables > 1 ? source.table.stem : "link");
        if (draft_.types().empty())
            return;
        const int target = chooseTarget();
        const GraphDraft::Type& own = draft_.types()[target];
        dataset_.graph = std::make_shared<const Graph>(draft_.finish(target, report_, job_));
        readLabels(own.rows, [&](size_t row) { return own.ids[row]; }, options_, dataset_, job_);
        dataset_.labels.ofNode.resize(own.names.size());
        for (const SourceRow& row : own.rows) {
            const std::string id = row.source->kind == TableKind::Nodes ? row.value(Role::Id) : "";
            dataset_.nodeIds.push_back(id.empty() ? own.names[dataset_.nodeIds.size()] : id);
        }
        if (dataset_.nodeIds == own.names)
            dataset_.nodeIds.clear();
    }

private:
    [[nodiscard]] std::string defaultTypeOf(const SourceTable& source, bool isOneOfSeveral, bool isWide) const {
        std::string name = partOfHeader(source, Role::Id, R"(label\s*:\s*['"]?(\w+))");
        name = name.empty() ? partOfHeader(source, Role::Id, R"(ID\(([^)]+)\))") : name;
        if (name.empty() && isWide && source.roles.contains(Role::Name))
            name = typeOfColumn(source.roles.at(Role::Name).front());
        if (name.empty() && isWide && !draft_.types().empty())
            name = draft_.types().front().name;
        if (name.empty() && isOneOfSeveral)
            name = typeOfColumn(source.table.stem);
        return !name.empty() ? name : isWide ? "row" : "node";
    }

    void addNodes(const SourceTable& source, const std::string& defaultType, bool needsIds) {
        const Columns& columns = columns_.emplace_back(source.table.header, source.roles);
        const Role idRole = columns.has(Role::Id) || !needsIds ? Role::Id : Role::Name;
        const std::string group = idGroupOf(source, Role::Id);
        for (const TableRow row : source.table.rows())
            rounded_.see(cleanIdentifier(columns.value(row, idRole)));
        for (const SourceRow& row : wantedRows(source, columns, options_.conditions, report_)) {
            job_.throwIfStopped();
            const std::string id = cleanIdentifier(row.value(idRole));
            const bool isTrusted = !id.empty() && !rounded_.contains(id);
            if (needsIds && !isTrusted) {
                row.skip(report_, id.empty() ? Text::tr("it has no id").note()
                                             : Text::tr("a spreadsheet has rounded its id").note());
            } else if (const auto earlier = nodes_.find(group + id);
                       isTrusted && earlier != nodes_.end() && isRepeat(row, earlier->second, needsIds)) {
                row.skip(report_, Text::tr("it repeats the id of line {0}").note(rowOf(earlier->second).row.line()));
            } else {
                // Neo4j gives a node several labels, of which the first is its type.
                const Cells types = columns.items(row.row, Role::NodeType, ";:");
                const std::string name = row.value(Role::Name);
                const DraftNode node = draft_.addNode(
                    draft_.typeNamed(types.empty() ? defaultType : types.front(), row), isTrusted ? id : "",
                    !name.empty() ? name
                    : !id.empty() ? id
                                  : std::to_string(report_.imported + 1),
                    row);
                nodes_.try_emplace(group + id, node);
                addValues(row, node);
                ++report_.imported;
            }
        }
    }

    [[nodiscard]] const SourceRow& rowOf(DraftNode node) const { return draft_.types()[node.type].rows[node.number]; }

    [[nodiscard]] bool isRepeat(const SourceRow& row, DraftNode earlier, bool linksUseIds) const {
        const SourceRow& first = rowOf(earlier);
        if (first.row.cells() == row.row.cells() && first.source->table.header == row.source->table.header)
            return true;
        if (linksUseIds && (first.source != row.source || first.value(Role::NodeType) != row.value(Role::NodeType)))
            throw InputError(row.at(
                Text::tr(
                    "this id is also on line {0} of {1}, so a link to it could mean either node. Make the ids differ.")
                    .with(first.row.line(), first.source->table.file)));
        return linksUseIds;
    }

    void addValues(const SourceRow& row, DraftNode node) {
        for (const size_t column : row.columns->numbersOf(Role::Links)) {
            const std::string& header = row.source->table.header[column];
            for (const std::string& value : splitList(row.row[column], valueSeparators)) {
                if (isRuinedIdentifier(value))
                    continue;
                if (!typeOfHeader_.contains(header)) {
                    std::string name = typeOfColumn(header).empty() ? header : typeOfColumn(header);
                    // Values never join a type whose nodes are rows.
                    while (!draft_.types()[draft_.typeNamed(name, row)].rows.empty())
                        name += '\'';
                    typeOfHeader_[header] = draft_.typeNamed(name, row);
                }
                const int type = typeOfHeader_[header];
                draft_.addLink("has " + draft_.types()[type].name, node, draft_.nodeOfValue(type, value), 1, false,
                               row);
            }
        }
    }

    /// Without a table of nodes, the links say which there are.
    std::optional<DraftNode> endOf(const SourceRow& row, const std::string& group, const std::string& id) {
        if (makesNodes_ && !nodes_.contains(group + id))
            nodes_[group + id] = draft_.addNode(
                draft_.typeNamed(group.size() > 1 ? group.substr(0, group.size() - 1) : "node", row), id, id, row);
        const auto entry = nodes_.find(group + id);
        return entry == nodes_.end() ? std::nullopt : std::optional(entry->second);
    }

    void addLinks(const SourceTable& source, const std::string& defaultRelation) {
        const Columns& columns = columns_.emplace_back(source.table.header, source.roles);
        const std::array groups{idGroupOf(source, Role::Source), idGroupOf(source, Role::Target)};
        const DecimalMark mark = columns.has(Role::Weight)
                                     ? decimalMarkOf(source.table, columns.numbersOf(Role::Weight).front())
                                     : DecimalMark::Point;
        const std::vector<SourceRow> rows = wantedRows(source, columns, options_.conditions, report_);
        for (const SourceRow& row : rows)
            for (const Role role : {Role::Source, Role::Target})
                rounded_.see(cleanIdentifier(row.value(role)));
        Flaw unknown;
        for (const SourceRow& row : rows) {
            job_.throwIfStopped();
            const std::array ids{cleanIdentifier(row.value(Role::Source)), cleanIdentifier(row.value(Role::Target))};
            const std::optional<double> weight =
                row.value(Role::Weight).empty() ? 1 : readNumber(row.value(Role::Weight), mark);
            if (ids[0].empty() || ids[1].empty()) {
                row.skip(report_, Text::tr("it lacks one of its ends").note());
            } else if (rounded_.contains(ids[0]) || rounded_.contains(ids[1])) {
                row.skip(report_, Text::tr("a spreadsheet has rounded the id of one of its ends").note());
            } else if (const std::optional<Note> fault = faultOfWeight(weight)) {
                row.skip(report_, *fault);
            } else if (const auto from = endOf(row, groups[0], ids[0]), to = endOf(row, groups[1], ids[1]);
                       !from || !to) {
                unknown.add(row, ids[from ? 1 : 0]);
                row.skip(report_, Text::tr("there is no node {0}").note(quotedExcerpt(ids[from ? 1 : 0])));
            } else {
                const std::string relation = row.value(Role::Relation);
                const std::string direction = fold(row.value(Role::Direction));
                draft_.addLink(relation.empty() ? defaultRelation : relation, *from, *to,
                               static_cast<float>(weight.value_or(1)),
                               direction != "undirected" && direction != "mutual", row);
                ++report_.imported;
            }
        }
        if (unknown.count > 0 && unknown.count == std::ssize(rows) && options_.conditions.empty())
            throw InputError(unknown.first.at(Text::tr("there is no node {0}, and no other link finds its nodes "
                                                       "either. Choose the column that holds the nodes' ids.")
                                                  .with(unknown.firstValue)));
    }

    /// The type that is named, else the one with the most labels, else the largest that has rows.
    [[nodiscard]] int chooseTarget() const {
        const std::vector<GraphDraft::Type>& types = draft_.types();
        Cells names;
        std::ranges::transform(types, std::back_inserter(names), &GraphDraft::Type::name);
        if (!options_.targetType.empty()) {
            for (int type = 0; type < std::ssize(types); ++type)
                if (const std::string key = columnKey(options_.targetType);
                    key == columnKey(names[type]) || key == columnKey(pluralOf(names[type])))
                    return type;
            throw InputError(Text::tr("There is no node type {0}. The types are: {1}.")
                                 .with(quotedExcerpt(options_.targetType), join(names, ", ")));
        }
        const auto merit = [](const GraphDraft::Type& type) {
            return std::pair(
                std::ranges::count_if(type.rows, [](const SourceRow& row) { return !row.value(Role::Label).empty(); }),
                type.rows.size());
        };
        return static_cast<int>(std::ranges::max_element(types, {}, merit) - types.begin());
    }

    const ImportOptions& options_;
    Dataset& dataset_;
    ImportReport& report_;
    const Job& job_;
    std::deque<Columns> columns_;
    GraphDraft draft_;
    std::unordered_map<std::string, DraftNode> nodes_;
    std::map<std::string, int> typeOfHeader_;
    RoundedIds rounded_;
    bool makesNodes_ = false;
};

} // namespace

void readGraph(const std::vector<SourceTable>& tables, const ImportOptions& options, Dataset& dataset, const Job& job) {
    GraphReader(options, dataset, job).read(tables);
}

} // namespace mps
