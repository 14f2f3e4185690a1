#include "core/import/neo4j_export.h"

#include <map>

namespace mps {
namespace {

using NewNames = std::map<std::string, std::string>;

/// With the columns that are renamed, and the properties that any of these rows has.
Table partOf(const Table& table, const NewNames& names, const std::function<bool(const TableRow&)>& isWanted,
             bool isJson) {
    constexpr std::string_view holder = "properties.";
    Table part;
    part.content = Table::Content::PartOfGraph;
    auto rows = table.rows() | std::views::filter(isWanted);
    std::vector<size_t> columns;
    for (size_t column = 0; column < table.header.size(); ++column) {
        const std::string& name = table.header[column];
        const bool isProperty = isJson ? name.starts_with(holder) : !name.starts_with('_');
        if ((names.contains(name) || isProperty) &&
            std::ranges::any_of(rows, [&](const TableRow& row) { return !row[column].empty(); })) {
            columns.push_back(column);
            part.header.push_back(names.contains(name) ? names.at(name) : name.substr(isJson ? holder.size() : 0));
        }
    }
    for (const TableRow row : rows)
        part.add(row.line(), columns | std::views::transform([&](size_t column) { return row[column]; }));
    return part;
}

} // namespace

std::vector<Table> splitNeo4jExport(const Table& table) {
    const auto placeOf = [&](const char* name) -> size_t {
        return std::ranges::find(table.header, name) - table.header.begin();
    };
    const auto has = [&](const char* name) { return placeOf(name) < table.header.size(); };
    const bool isJson =
        has("type") && has("id") && (has("labels") || has("start.id")) && table.size() > 0 &&
        (table.rows()[0][placeOf("type")] == "node" || table.rows()[0][placeOf("type")] == "relationship");
    if (!isJson && !(has("_id") && has("_labels") && has("_start") && has("_end")))
        return {};
    const auto isLink = [start = placeOf(isJson ? "start.id" : "_start")](const TableRow& row) {
        return !row[start].empty();
    };
    std::vector<Table> tables;
    tables.push_back(partOf(table, {{isJson ? "id" : "_id", ":ID"}, {isJson ? "labels" : "_labels", ":LABEL"}},
                            std::not_fn(isLink), isJson));
    tables.push_back(partOf(table,
                            isJson ? NewNames{{"start.id", ":START_ID"}, {"end.id", ":END_ID"}, {"label", ":TYPE"}}
                                   : NewNames{{"_start", ":START_ID"}, {"_end", ":END_ID"}, {"_type", ":TYPE"}},
                            isLink, isJson));
    std::erase_if(tables, [](const Table& part) { return part.size() == 0; });
    if (!tables.empty())
        tables.front().skipped = table.skipped;
    return tables;
}

} // namespace mps
