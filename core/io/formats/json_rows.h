#pragma once

#include "core/base/job.h"
#include "core/base/name_index.h"
#include "core/io/formats/header_search.h"
#include "core/io/formats/json_path.h"

namespace mps {

/// Makes the rows of a table from JSON records. Nested keys become columns such as user.name.
class JsonRows {
public:
    JsonRows(const JsonLayout& layout, std::string fileName);

    /// Adds to `records` those of a document, or of each item of a list. An item that holds none is added to be
    /// skipped.
    void findRecords(JsonValue document, std::vector<JsonRecord>& records);
    /// One that is no object is skipped. `id` is for a record that has none of its own.
    void add(int64_t line, const JsonRecord& record, std::string_view id = {});
    void skip(int64_t line, Note reason, std::string_view content);
    /// Before the memory of one document is used for the next.
    void forgetDocument();

    [[nodiscard]] size_t size() const { return table_.size(); }
    Table finish();

    /// Of records that are numbered from 1, on all cores.
    static Table tableOf(std::span<const JsonRecord> records, const JsonLayout& layout, const std::string& fileName,
                         const Job& job);

private:
    std::string& cellOfColumn(std::string_view name);
    void flatten(simdjson::dom::object object, int depth);
    void takePath(size_t number, const JsonRecord& record);

    const JsonLayout& layout_;
    std::string fileName_;
    std::vector<JsonPath> records_;
    std::vector<JsonPath> paths_;
    NameIndex columns_;
    Table table_;
    // Of the row in hand.
    Cells cells_;
    std::string prefix_;
    std::vector<JsonRecord> found_;
};

} // namespace mps
