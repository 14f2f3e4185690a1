#include "core/io/formats/json_rows.h"

#include "core/base/parallel.h"
#include "core/io/limits.h"

namespace mps {

JsonRows::JsonRows(const JsonLayout& layout, std::string fileName) : layout_(layout), fileName_(std::move(fileName)) {
    for (const std::string& path : layout.records)
        records_.emplace_back(path);
    for (const std::string& path : layout.columns)
        paths_.emplace_back(path);
}

void JsonRows::findRecords(JsonValue document, std::vector<JsonRecord>& records) {
    const auto findIn = [&](JsonValue item) {
        const size_t before = records.size();
        for (auto path = records_.begin(); records.size() == before && path != records_.end(); ++path)
            path->find({item, item}, records);
        if (records.size() == before)
            records.push_back({item, item, false});
    };
    if (simdjson::dom::array items; document.get(items) == simdjson::SUCCESS)
        for (const JsonValue item : items)
            findIn(item);
    else
        findIn(document);
}

void JsonRows::skip(int64_t line, Note reason, std::string_view content) {
    constexpr size_t excerptBytes = 2000;
    table_.skipped.push_back(
        {line, std::move(reason), QString::fromUtf8(content.substr(0, excerptBytes)).toStdString()});
}

std::string& JsonRows::cellOfColumn(std::string_view name) {
    const size_t column = columns_.add(name);
    if (column >= maximumColumns)
        throw InputError(
            Text::tr("{0} has more than {1} columns, which is the limit.").with(fileName_, maximumColumns));
    cells_.resize(columns_.size());
    return cells_[column];
}

void JsonRows::flatten(simdjson::dom::object object, int depth) {
    constexpr int deepestColumn = 4;
    const size_t length = prefix_.size();
    for (const auto [key, value] : object) {
        if (value.is_null() || (!layout_.takesNestedKeys && (value.is_object() || value.is_array())) ||
            (value.is_string() && value.get_string_length().value_unsafe() == 0))
            continue;
        prefix_.append(key);
        if (!value.is_object()) {
            assignCell(cellOfColumn(prefix_), value);
        } else if (depth < deepestColumn) {
            prefix_ += '.';
            flatten(value.get_object().value_unsafe(), depth + 1);
        }
        prefix_.resize(length);
    }
}

void JsonRows::takePath(size_t number, const JsonRecord& record) {
    found_.clear();
    paths_[number].find(record, found_);
    if (found_.empty())
        return;
    const std::string& name = layout_.columns[number];
    std::string text;
    if (std::ranges::count(layout_.joinedColumns, name) > 0)
        for (const JsonRecord& piece : found_)
            text += piece.value.is_string() ? piece.value.get_string().value_unsafe() : "";
    if (!text.empty()) {
        assignCell(cellOfColumn(name), text);
    } else if (found_[0].value.is_object()) {
        return;
    } else if (found_.size() == 1 && !paths_[number].isList()) {
        assignCell(cellOfColumn(name), found_[0].value);
    } else {
        for (const JsonRecord& item : found_)
            text.append(text.empty() ? "[" : ",").append(simdjson::minify(item.value));
        cellOfColumn(name) = text + ']';
    }
}

void JsonRows::add(int64_t line, const JsonRecord& record, std::string_view id) {
    if (!record.holdsValue || !record.value.is_object()) {
        std::string content;
        assignCell(content, record.value);
        skip(line, Text::tr("it holds no record").note(), content);
        return;
    }
    for (std::string& cell : cells_)
        cell.clear();
    if (!id.empty())
        cellOfColumn("id") = id;
    flatten(record.value.get_object().value_unsafe(), 1);
    for (size_t path = 0; path < paths_.size(); ++path)
        takePath(path, record);
    const auto lastFilled = std::ranges::find_if_not(cells_ | std::views::reverse, &std::string::empty);
    table_.add(line, std::span(cells_.begin(), lastFilled.base()));
}

void JsonRows::forgetDocument() {
    for (std::vector<JsonPath>* paths : {&records_, &paths_})
        std::ranges::for_each(*paths, &JsonPath::forgetLists);
}

Table JsonRows::finish() {
    table_.header = columns_.names();
    return std::move(table_);
}

Table JsonRows::tableOf(std::span<const JsonRecord> records, const JsonLayout& layout, const std::string& fileName,
                        const Job& job) {
    constexpr size_t rowsInPart = 8192;
    std::vector<Table> parts(records.size() / rowsInPart + 1);
    forEachStretch(records.size(), rowsInPart, job, Text::tr("Reading {0}").with(fileName),
                   [&](size_t first, size_t end) {
                       JsonRows rows(layout, fileName);
                       for (size_t row = first; row < end; ++row)
                           rows.add(static_cast<int64_t>(row) + 1, records[row]);
                       parts[first / rowsInPart] = rows.finish();
                   });
    return Table::joined(std::move(parts));
}

} // namespace mps
