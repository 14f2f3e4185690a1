#include "core/import/graph_reader.h"

#include "core/base/text.h"
#include "core/data/appending.h"
#include "core/data/folding.h"
#include "core/import/column_roles.h"
#include "core/import/graph_draft.h"
#include "core/import/node_directory.h"
#include "core/import/node_features.h"
#include "core/import/role_guess.h"

#include <QRegularExpression>

#include <deque>
#include <set>
#include <unordered_map>

namespace mps {
namespace {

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
    const std::string group = partOfHeader(source, role, R"(ID\(([^)]*)\))");
    return group.empty() ? group : group + '\n';
}

/// Reads the ids of one column. Among names, NA and null are names too.
class IdReader {
public:
    IdReader(const SourceTable& source, const Columns& columns, Role role)
        : columns_(columns), role_(role), column_(columns.plainColumnOf(role)) {
        const auto isName = [&](const TableRow& row) {
            return std::ranges::any_of(std::array{role, Role::Source, Role::Target}, [&](Role each) {
                const std::string id = cleanIdentifier(columns.value(row, each));
                return !id.empty() && !readNumber(id);
            });
        };
        holdsNames_ = column_ && std::ranges::any_of(source.table.rows(previewRows), isName);
    }

    std::string operator()(const TableRow& row) const {
        const std::string id = cleanIdentifier(columns_.value(row, role_));
        return id.empty() && holdsNames_ ? std::string(row[column_.value_or(0)]) : id;
    }

private:
    const Columns& columns_;
    Role role_;
    std::optional<size_t> column_;
    bool holdsNames_ = false;
};

/// One end of the links of a table.
struct LinkEnd {
    LinkEnd(const SourceTable& source, const Columns& columns, bool isTarget)
        : idOf(source, columns, isTarget ? Role::Target : Role::Source),
          group(idGroupOf(source, isTarget ? Role::Target : Role::Source)),
          typeRole(isTarget ? Role::TargetType : Role::SourceType), usualType(source.endTypes.at(isTarget ? 1 : 0)) {}

    [[nodiscard]] std::string typeOf(const Columns& columns, const TableRow& row) const {
        return columns.has(typeRole) ? columns.value(row, typeRole) : usualType;
    }

    IdReader idOf;
    std::string group;
    Role typeRole;
    std::string usualType;
};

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
        const auto declaresNodes = [](const SourceTable& source) {
            return source.kind == TableKind::Nodes && !source.onlyLabels;
        };
        const auto nodeTables = std::ranges::count_if(tables, declaresNodes);
        const auto linkTables = std::ranges::count(tables, TableKind::Links, &SourceTable::kind);
        makesNodes_ = nodeTables == 0;
        for (const SourceTable& source : tables)
            if (source.kind == TableKind::Links)
                noteTypesOfEnds(source);
        for (const SourceTable& source : tables | std::views::filter(declaresNodes))
            addNodes(source, defaultTypeOf(source, nodeTables > 1 && linkTables > 0, linkTables == 0), linkTables > 0);
        declaredTypes_ = static_cast<int>(draft_.types().size());
        for (const SourceTable& source : tables)
            if (source.kind == TableKind::Links)
                addLinks(source, linkTables > 1 ? source.table.stem : "link");
        for (const SourceTable& source : tables)
            if (source.kind == TableKind::Nodes && source.onlyLabels)
                addLabels(source);
        oddNames_.note(report_,
                       Text::tr("Ends of links that read like a missing value, but are taken as a node's name").note());
        if (draft_.types().empty())
            return;
        const int target = chooseTarget();
        const GraphDraft::Type& own = draft_.types()[target];
        dataset_.graph = std::make_shared<const Graph>(draft_.finish(target, dataset_, job_));
        readLabels(labelRowsOf(target), [&](size_t row) { return own.ids[row]; }, options_, dataset_, job_);
        dataset_.labels.ofNode.resize(own.names.size());
        for (int type = 0; type < std::ssize(draft_.types()); ++type) {
            const GraphDraft::Type& nodes = draft_.types()[type];
            Cells& ids = dataset_.nodesInFile[type].ids;
            for (const SourceRow& row : nodes.rows) {
                const std::string id = row.source->kind == TableKind::Nodes ? row.value(Role::Id) : "";
                ids.push_back(id.empty() ? nodes.names[ids.size()] : id);
            }
            if (ids == nodes.names)
                ids.clear();
        }
    }

private:
    [[nodiscard]] std::string defaultTypeOf(const SourceTable& source, bool isOneOfSeveral, bool isWide) const {
        std::string name = partOfHeader(source, Role::Id, R"(label\s*:\s*['"]?(\w+))");
        name = name.empty() ? partOfHeader(source, Role::Id, R"(ID\(([^)]+)\))") : name;
        for (const std::string& hint :
             {source.table.stem, source.table.header.empty() ? "" : source.table.header.front()})
            if (name.empty() && typesOfEnds_.contains(typeOfColumn(hint)))
                name = typeOfColumn(hint);
        if (name.empty() && isWide && source.roles.contains(Role::Name))
            name = typeOfColumn(source.roles.at(Role::Name).front());
        if (name.empty() && isWide && !draft_.types().empty())
            name = draft_.types().front().name;
        if (name.empty() && isOneOfSeveral)
            name = typeOfColumn(source.table.stem);
        return !name.empty() ? name : isWide ? "row" : "node";
    }

    /// A table of nodes may leave their types to the links.
    void noteTypesOfEnds(const SourceTable& source) {
        const Columns columns(source.table.header, source.roles);
        for (const LinkEnd& end : {LinkEnd(source, columns, false), LinkEnd(source, columns, true)}) {
            if (!end.usualType.empty())
                typesOfEnds_.insert(end.usualType);
            for (const TableRow row :
                 source.table.rows(makesNodes_ || (end.usualType.empty() && !columns.has(end.typeRole)) ? 0 : SIZE_MAX))
                typeByLinks_.try_emplace(end.idOf(row), end.typeOf(columns, row));
        }
    }

    /// Neo4j gives a node several labels, of which the first is its type.
    [[nodiscard]] std::string typeOf(const SourceRow& row, const std::string& id,
                                     const std::string& defaultType) const {
        if (const Cells types = row.columns->items(row.row, Role::NodeType, ";:"); !types.empty())
            return types.front();
        const auto byLinks = defaultType == "node" ? typeByLinks_.find(id) : typeByLinks_.end();
        return byLinks == typeByLinks_.end() || byLinks->second.empty() ? defaultType : byLinks->second;
    }

    void addNodes(const SourceTable& source, const std::string& defaultType, bool needsIds) {
        const Columns& columns = columns_.emplace_back(source.table.header, source.roles);
        const IdReader idOf(source, columns, columns.has(Role::Id) || !needsIds ? Role::Id : Role::Name);
        const std::string group = idGroupOf(source, Role::Id);
        for (const TableRow row : source.table.rows())
            rounded_.see(idOf(row));
        for (const SourceRow& row : wantedRows(source, columns, options_.conditions, report_)) {
            job_.throwIfStopped();
            const std::string id = idOf(row.row);
            const bool isTrusted = !id.empty() && !rounded_.contains(id);
            if (needsIds && !isTrusted) {
                row.skip(report_, id.empty() ? Text::tr("it has no id").note()
                                             : Text::tr("a spreadsheet has rounded its id").note());
                continue;
            }
            const int type = draft_.typeNamed(typeOf(row, id, defaultType), row);
            const std::optional<DraftNode> earlier = isTrusted ? nodes_.find(group + id, type) : std::nullopt;
            if (earlier && isRepeat(row, *earlier, needsIds)) {
                row.skip(report_, Text::tr("it repeats the id of line {0}").note(rowOf(*earlier).row.line()));
                continue;
            }
            const std::string name = row.value(Role::Name);
            const DraftNode node = draft_.addNode(type, isTrusted ? id : "",
                                                  !name.empty() ? name
                                                  : !id.empty() ? id
                                                                : std::to_string(report_.imported + 1),
                                                  row);
            if (isTrusted && !earlier)
                nodes_.add(group + id, node);
            addValues(row, node);
            ++report_.imported;
        }
    }

    [[noreturn]] static void failAsTwoNodes(const SourceRow& row, const SourceRow& first) {
        throw InputError(
            row.at(Text::tr("this id is also on line {0} of {1}, so a link to it could mean either node. Make the ids "
                            "differ, or give the links the columns source_type and target_type.")
                       .with(first.row.line(), first.source->table.file)));
    }

    [[nodiscard]] const SourceRow& rowOf(DraftNode node) const { return draft_.types()[node.type].rows[node.number]; }

    [[nodiscard]] bool isRepeat(const SourceRow& row, DraftNode earlier, bool linksUseIds) const {
        const SourceRow& first = rowOf(earlier);
        if (first.row.cells() == row.row.cells() && first.source->table.header == row.source->table.header)
            return true;
        if (linksUseIds && first.source != row.source)
            failAsTwoNodes(row, first);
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
                draft_.addLink("has " + draft_.types()[type].name, node, draft_.nodeOfValue(type, value), 1, false);
            }
        }
    }

    /// The one node of this id, whatever its type.
    [[nodiscard]] std::optional<DraftNode> onlyNode(const std::string& key) const {
        const std::optional<DraftNode> node = nodes_.find(key);
        if (const std::optional<DraftNode> other =
                node && draft_.types().size() > 1 ? nodes_.find(key, -1, 1) : std::nullopt)
            failAsTwoNodes(rowOf(*node), rowOf(*other));
        return node;
    }

    /// Where no table has the nodes of a type, the links say which there are.
    std::optional<DraftNode> endOf(const SourceRow& row, const LinkEnd& end, const std::string& id) {
        const std::string key = end.group + id;
        std::string typeName = end.typeOf(*row.columns, row.row);
        if (typeName.empty() && makesNodes_ &&
            (row.columns->has(Role::SourceType) || row.columns->has(Role::TargetType)))
            typeName = "node";
        int type = typeName.empty() ? -1 : draft_.typeNamed(typeName, row);
        if (const std::optional<DraftNode> node = type < 0 ? onlyNode(key) : nodes_.find(key, type);
            node || (type < 0 ? !makesNodes_ : type < declaredTypes_))
            return node;
        if (isMissing(id))
            oddNames_.add(row, id);
        type = type >= 0
                   ? type
                   : draft_.typeNamed(end.group.empty() ? "node" : end.group.substr(0, end.group.size() - 1), row);
        const DraftNode node = draft_.addNode(type, id, id, row);
        nodes_.add(key, node);
        return node;
    }

    void addLabels(const SourceTable& source) {
        const Columns& columns = columns_.emplace_back(source.table.header, source.roles);
        const IdReader idOf(source, columns, Role::Id);
        const int type = draft_.findType(source.endTypes[0]);
        for (const SourceRow& row : wantedRows(source, columns, options_.conditions, report_)) {
            const std::string id = idOf(row.row);
            if (const std::optional<DraftNode> node = type < 0 ? onlyNode(id) : nodes_.find(id, type); !node)
                row.skip(report_, Text::tr("there is no node {0}").note(quotedExcerpt(id)));
            else if (const auto [entry, isNew] = labelRows_.try_emplace({node->type, node->number}, row); !isNew)
                row.skip(report_, Text::tr("it repeats the id of line {0}").note(entry->second.row.line()));
            else
                ++report_.imported;
        }
    }

    [[nodiscard]] std::vector<SourceRow> labelRowsOf(int type) const {
        std::vector<SourceRow> rows = draft_.types()[type].rows;
        for (const auto& [node, row] : labelRows_)
            if (node.first == type)
                rows[node.second] = row;
        return rows;
    }

    void addLinks(const SourceTable& source, const std::string& defaultRelation) {
        const Columns& columns = columns_.emplace_back(source.table.header, source.roles);
        const std::array ends{LinkEnd(source, columns, false), LinkEnd(source, columns, true)};
        const DecimalMark mark = columns.has(Role::Weight)
                                     ? decimalMarkOf(source.table, columns.numbersOf(Role::Weight).front())
                                     : DecimalMark::Point;
        const std::vector<SourceRow> rows = wantedRows(source, columns, options_.conditions, report_);
        for (const SourceRow& row : rows)
            for (const LinkEnd& end : ends)
                rounded_.see(end.idOf(row.row));
        Flaw unknown;
        for (const SourceRow& row : rows) {
            job_.throwIfStopped();
            const std::array ids{ends[0].idOf(row.row), ends[1].idOf(row.row)};
            const std::optional<double> weight =
                row.value(Role::Weight).empty() ? 1 : readNumber(row.value(Role::Weight), mark);
            if (ids[0].empty() || ids[1].empty()) {
                row.skip(report_, Text::tr("it lacks one of its ends").note());
            } else if (rounded_.contains(ids[0]) || rounded_.contains(ids[1])) {
                row.skip(report_, Text::tr("a spreadsheet has rounded the id of one of its ends").note());
            } else if (const std::optional<Note> fault = faultOfWeight(weight)) {
                row.skip(report_, *fault);
            } else if (const auto from = endOf(row, ends[0], ids[0]), to = endOf(row, ends[1], ids[1]); !from || !to) {
                unknown.add(row, ids[from ? 1 : 0]);
                row.skip(report_, Text::tr("there is no node {0}").note(quotedExcerpt(ids[from ? 1 : 0])));
            } else {
                const std::string relation = row.value(Role::Relation);
                const std::string direction = fold(row.value(Role::Direction));
                draft_.addLink(relation.empty() ? defaultRelation : relation, *from, *to,
                               static_cast<float>(weight.value_or(1)),
                               direction != "undirected" && direction != "mutual" &&
                                   source.table.content != Table::Content::UndirectedLinks);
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
        const auto merit = [&](const GraphDraft::Type& type) {
            return std::pair(
                std::ranges::count_if(labelRowsOf(static_cast<int>(&type - types.data())),
                                      [](const SourceRow& row) { return !row.value(Role::Label).empty(); }),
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
    NodeDirectory nodes_;
    int declaredTypes_ = 0; ///< Those before this one come from tables of nodes.
    std::set<std::string> typesOfEnds_;
    std::unordered_map<std::string, std::string> typeByLinks_;
    std::map<std::pair<int, int>, SourceRow> labelRows_;
    Flaw oddNames_;
    std::map<std::string, int> typeOfHeader_;
    RoundedIds rounded_;
    bool makesNodes_ = false;
};

} // namespace

void readGraph(const std::vector<SourceTable>& tables, const ImportOptions& options, Dataset& dataset, const Job& job) {
    GraphReader(options, dataset, job).read(tables);
}

} // namespace mps
