#pragma once

#include <simdjson.h>

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

namespace mps {

using JsonValue = simdjson::dom::element;

/// A value, and the object that holds it or its list.
struct JsonRecord {
    JsonValue value;
    JsonValue parent;
    bool holdsValue = true; ///< Otherwise nothing was found in `value`.
};

/// A text trimmed, a number in full, and a list or an object as JSON.
void assignCell(std::string& cell, JsonValue value);

/// Where to find values in a JSON record. docs/formats.md describes the notation. It remembers the long lists that it
/// has searched, so each thread needs its own.
class JsonPath {
public:
    /// Throws InputError for a malformed path.
    explicit JsonPath(std::string_view text);

    /// Adds them to `found`, without the nulls.
    void find(const JsonRecord& record, std::vector<JsonRecord>& found);
    /// Before the memory of one document is used for the next.
    void forgetLists();
    /// Whether it takes a whole list.
    [[nodiscard]] bool isList() const;

private:
    struct Step {
        std::vector<std::string> keys;
        bool isOptional = false;
        bool spreads = false;
        bool descends = false;
        std::string matchKey;
        std::vector<std::string> matches;
        std::unique_ptr<JsonPath> matchPath;
        // The items of the list that was searched last, by the value of `matchKey`.
        const char* indexedList = nullptr;
        std::unordered_multimap<std::string, JsonValue> index;
    };

    static Step stepOf(std::string_view text);
    void follow(size_t number, const JsonRecord& from, const JsonRecord& row, std::vector<JsonRecord>& found);
    void spread(size_t number, const JsonRecord& list, const JsonRecord& row, std::vector<JsonRecord>& found);
    void descend(size_t number, const JsonRecord& from, const JsonRecord& row, std::vector<JsonRecord>& found);

    bool startsAtParent_ = false;
    std::vector<Step> steps_;
    std::unique_ptr<JsonPath> further_; ///< What follows a +.
};

} // namespace mps
