#include "core/io/formats/json_shapes.h"

#include "core/io/limits.h"

namespace mps {
namespace {

using JsonObject = simdjson::dom::object;
using JsonArray = simdjson::dom::array;

/// The header of a table with text, or with both ends of a link, rates higher.
constexpr int ratingOfKeyColumn = 100;

std::vector<JsonRecord> recordsAt(JsonValue document, std::string_view path) {
    std::vector<JsonRecord> records;
    JsonPath(path).find({document, document}, records);
    return records;
}

Cells keysOf(JsonValue value, bool ofTextsOnly = false) {
    Cells keys;
    if (JsonObject object; value.get(object) == simdjson::SUCCESS)
        for (auto entry = object.begin(); entry != object.end() && keys.size() <= maximumColumns; ++entry)
            if (!ofTextsOnly || entry.value().is_string())
                keys.emplace_back(entry.key());
    return keys;
}

bool areNumbers(const Cells& keys) {
    return std::ranges::all_of(keys, [](const std::string& key) { return shapeOf(key) == "9"; });
}

Cells cellsOfList(JsonValue value) {
    Cells cells;
    if (JsonArray items; value.get(items) == simdjson::SUCCESS)
        for (const JsonValue item : items)
            assignCell(cells.emplace_back(), item);
    return cells;
}

/// Each column is an object by the rows' keys, or a list.
Table tableOfColumns(JsonObject columns, const Job& job) {
    Cells header;
    NameIndex rowKeys;
    std::vector<std::vector<std::optional<JsonValue>>> values;
    for (const auto [name, column] : columns) {
        job.throwIfStopped();
        header.emplace_back(name);
        auto& own = values.emplace_back();
        own.reserve(values.front().size());
        if (JsonArray list; column.get(list) == simdjson::SUCCESS) {
            for (const JsonValue value : list)
                own.emplace_back(value);
            continue;
        }
        const JsonObject byRow = column.get_object().value_unsafe();
        for (const auto [key, value] : byRow) {
            // The keys nearly always come in the same order.
            const size_t row = std::cmp_less(own.size(), rowKeys.size()) && rowKeys.names()[own.size()] == key
                                   ? own.size()
                                   : rowKeys.add(key);
            own.resize(std::max(own.size(), row + 1));
            own[row] = value;
        }
    }
    const bool keepsIndex = rowKeys.size() > 0 && rowKeys.names().front() != "0";
    if (keepsIndex)
        header.emplace_back(std::ranges::count(header, "id") == 0 ? "id" : "index");
    const size_t rows = std::ranges::max(values | std::views::transform(std::ranges::size));
    Table table(header);
    table.reserve(rows, rows * header.size());
    Cells cells(header.size());
    for (size_t row = 0; row < rows; ++row) {
        job.throwIfStopped();
        for (size_t column = 0; column < values.size(); ++column) {
            cells[column].clear();
            if (const std::optional<JsonValue> value = row < values[column].size() ? values[column][row] : std::nullopt)
                assignCell(cells[column], *value);
        }
        if (keepsIndex)
            cells.back() = std::cmp_less(row, rowKeys.size()) ? rowKeys.names()[row] : "";
        table.add(static_cast<int64_t>(row) + 1, cells);
    }
    return table;
}

/// With `names`, or else with its header among its rows.
Table tableOfLists(JsonArray lists, const Cells& names, const ReadOptions& options, const Job& job) {
    std::vector<DraftRow> first;
    for (auto list = lists.begin(); names.empty() && list != lists.end() && first.size() < linesSearchedForHeader;
         ++list)
        first.push_back({std::ssize(first) + 1, cellsOfList(*list)});
    Table table = names.empty() ? tableOfRows(first, options) : Table(names);
    for (int64_t line = 0; const JsonValue list : lists) {
        job.throwIfStopped();
        if (++line > std::ssize(first))
            table.add(line, cellsOfList(list));
    }
    return table;
}

/// The best list so far: whether it has a key column, its length and its path.
void findLists(JsonValue value, const std::string& path, const ReadOptions& options,
               std::tuple<bool, size_t, std::string>& best) {
    constexpr int deepestList = 3;
    JsonObject object;
    if (value.get(object) != simdjson::SUCCESS || std::ranges::count(path, '.') >= deepestList ||
        object.size() > maximumColumns)
        return;
    for (const auto [key, member] : object) {
        if (key.find_first_of(".[]|?^+*") != std::string_view::npos)
            continue;
        if (JsonValue first; member.at(0).get(first) == simdjson::SUCCESS && first.is_object())
            best = std::max(best, {options.rateHeader(keysOf(first)) > ratingOfKeyColumn,
                                   member.get_array().value_unsafe().size(), path + std::string(key) + "[]"});
        findLists(member, path + std::string(key) + '.', options, best);
    }
}

} // namespace

std::vector<Table> tablesOfNodesAndLinks(JsonValue document, const std::string& fileName, const Job& job) {
    const JsonLayout layout;
    if (!recordsAt(document, "rels").empty())
        return {JsonRows::tableOf(recordsAt(document, "nodes|rels[]"), layout, fileName, job)};
    const std::vector<JsonRecord> nodes = recordsAt(document, "elements?.nodes|vertices[] + graph.nodes[]");
    const std::vector<JsonRecord> links = recordsAt(document, "elements?.links|edges|relationships[] + graph.edges[]");
    if (nodes.empty() || links.empty())
        return {};
    // D3's links may go by the nodes' places in their list.
    const bool goesByPlace = recordsAt(nodes[0].value, "data?.id|key").empty() && links[0].value["source"].is_number();
    JsonRows rows(layout, fileName);
    for (int64_t place = 0; const JsonRecord& node : nodes) {
        job.throwIfStopped();
        rows.add(place + 1, node, goesByPlace ? std::to_string(place) : "");
        ++place;
    }
    std::vector<Table> tables;
    tables.push_back(rows.finish());
    tables.push_back(JsonRows::tableOf(links, layout, fileName, job));
    bool isDirected = true;
    std::ignore = document["directed"].get(isDirected);
    for (Table& table : tables) {
        table.content =
            isDirected || &table == tables.data() ? Table::Content::PartOfGraph : Table::Content::UndirectedLinks;
        for (std::string& name : table.header)
            for (const std::string_view holder : {"data.", "attributes.", "properties.", "metadata."})
                if (name.starts_with(holder) && std::ranges::count(table.header, name.substr(holder.size())) == 0)
                    name.erase(0, holder.size());
    }
    return tables;
}

std::optional<Table> tableOfDataFrame(JsonValue document, const JsonLayout& layout, const ReadOptions& options,
                                      const std::string& fileName, const Job& job) {
    JsonArray lists;
    if (JsonValue names; document["columns"].get(names) == simdjson::SUCCESS &&
                         document["data"].get(lists) == simdjson::SUCCESS && lists.at(0).is_array())
        return tableOfLists(lists, cellsOfList(names), options, job);
    if (document.get(lists) == simdjson::SUCCESS && lists.at(0).is_array() && !lists.at(0).at(0).is_object())
        return tableOfLists(lists, {}, options, job);
    JsonObject members;
    if (document.get(members) != simdjson::SUCCESS || members.size() == 0)
        return std::nullopt;
    const JsonValue first = members.begin().value();
    const auto sizeOf = [](JsonValue value) {
        return value.is_object() ? value.get_object().value_unsafe().size() : value.get_array().value_unsafe().size();
    };
    bool areEven = true;
    for (const auto [key, member] : members) {
        if (member.type() != first.type() || (!member.is_object() && !member.is_array()))
            return std::nullopt;
        areEven = areEven && sizeOf(member) == sizeOf(first);
    }
    const Cells outer = keysOf(document);
    const Cells inner = keysOf(first);
    const auto merit = [&](const Cells& keys) {
        return std::tuple(options.rateHeader(keys), !areNumbers(keys), -std::ssize(keys));
    };
    if (first.is_array() ? !first.at(0).is_object() : merit(outer) > merit(inner))
        return areEven && outer.size() <= maximumColumns ? std::optional(tableOfColumns(members, job)) : std::nullopt;
    if (first.is_array() || (options.rateHeader(inner) == 0 && !areNumbers(outer)))
        return std::nullopt;
    JsonRows rows(layout, fileName);
    for (int64_t line = 0; const auto [key, member] : members) {
        job.throwIfStopped();
        rows.add(++line, {member, document}, outer.front() == "0" ? "" : key);
    }
    return rows.finish();
}

std::string wrappedList(JsonValue document, const ReadOptions& options) {
    std::tuple<bool, size_t, std::string> best;
    findLists(document, "", options, best);
    const int rating = options.rateHeader(keysOf(document, true));
    return rating > (std::get<bool>(best) ? ratingOfKeyColumn : 1) ? "" : std::get<std::string>(best);
}

} // namespace mps
