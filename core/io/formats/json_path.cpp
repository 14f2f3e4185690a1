#include "core/io/formats/json_path.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/formats/header_search.h"

#include <cmath>

namespace mps {
namespace {

constexpr size_t longestPath = 1000;
/// A page of X's interface lists its users once, and each of its posts looks up several.
constexpr size_t itemsWorthIndexing = 8;

std::vector<std::string> alternativesIn(std::string_view text) {
    std::vector<std::string> keys;
    for (const auto key : text | std::views::split('|'))
        keys.emplace_back(key.begin(), key.end());
    return keys;
}

std::string textAt(JsonValue item, const std::string& key) {
    std::string text;
    if (JsonValue value; item[key].get(value) == simdjson::SUCCESS)
        assignCell(text, value);
    return text;
}

} // namespace

void assignCell(std::string& cell, JsonValue value) {
    using enum simdjson::dom::element_type;
    constexpr double exactBelow = 1e15;
    if (value.is_string()) {
        assignCell(cell, value.get_string().value_unsafe());
    } else if (value.type() == INT64) {
        cell = std::to_string(value.get_int64().value_unsafe());
    } else if (value.type() == DOUBLE) {
        const double number = value.get_double().value_unsafe();
        cell = number == std::floor(number) && std::abs(number) < exactBelow ? formatted("{:.0f}", number)
                                                                             : formatted("{}", number);
    } else {
        cell = value.is_null() ? "" : simdjson::minify(value);
    }
}

JsonPath::JsonPath(std::string_view text) : startsAtParent_(text.starts_with('^')) {
    const std::string_view own = text.substr(0, text.find(" + "));
    int depth = 0;
    std::string step;
    for (const char sign : std::string(own.substr(startsAtParent_ ? 1 : 0)) + '.') {
        depth += sign == '[' ? 1 : sign == ']' ? -1 : 0;
        if (depth < 0 || text.size() > longestPath)
            break;
        if (depth > 0 || sign != '.')
            step += sign;
        else if (!step.empty())
            steps_.push_back(stepOf(std::exchange(step, {})));
    }
    if (depth != 0 || text.size() > longestPath || std::ranges::count(steps_, true, &Step::descends) > 1)
        throw InputError(Text::tr("{0} is not a path to a value: its brackets do not match, or it is too long.")
                             .with(quotedExcerpt(text)));
    if (own.size() < text.size())
        further_ = std::make_unique<JsonPath>(text.substr(own.size() + 3));
}

JsonPath::Step JsonPath::stepOf(std::string_view text) {
    Step step{.descends = text == "**"};
    if (const size_t bracket = text.find('['); bracket != std::string_view::npos) {
        const std::string_view inside = text.substr(bracket + 1, text.size() - bracket - 2);
        step.spreads = true;
        step.matchKey = inside.substr(0, inside.find('='));
        const std::string_view wanted = inside.substr(std::min(step.matchKey.size() + 1, inside.size()));
        if (wanted.starts_with('\''))
            step.matches = alternativesIn(wanted.substr(1, wanted.size() - 2));
        else if (!wanted.empty())
            step.matchPath = std::make_unique<JsonPath>(wanted);
        text = text.substr(0, bracket);
    }
    step.isOptional = text.ends_with('?') || text.empty();
    step.keys = alternativesIn(text.substr(0, text.size() - (text.ends_with('?') ? 1 : 0)));
    return step;
}

void JsonPath::find(const JsonRecord& record, std::vector<JsonRecord>& found) {
    follow(0, startsAtParent_ ? JsonRecord{record.parent, record.parent} : record, record, found);
    if (further_)
        further_->find(record, found);
}

void JsonPath::follow(size_t number, const JsonRecord& from, const JsonRecord& row, std::vector<JsonRecord>& found) {
    if (from.value.is_null())
        return;
    if (number == steps_.size()) {
        found.push_back(from);
        return;
    }
    const Step& step = steps_[number];
    const auto goOn = [&](const JsonRecord& next) {
        step.spreads ? spread(number, next, row, found) : follow(number + 1, next, row, found);
    };
    bool isThere = false;
    for (const std::string& key : step.keys) {
        if (JsonValue next; from.value[key].get(next) == simdjson::SUCCESS) {
            isThere = true;
            goOn({next, from.value});
        }
    }
    if (step.descends)
        descend(number, from, row, found);
    else if (!isThere && step.isOptional)
        goOn(from);
}

void JsonPath::spread(size_t number, const JsonRecord& list, const JsonRecord& row, std::vector<JsonRecord>& found) {
    Step& step = steps_[number];
    if (step.matchPath) {
        std::vector<JsonRecord> wanted;
        step.matchPath->find(row, wanted);
        step.matches.resize(wanted.size());
        for (size_t place = 0; place < wanted.size(); ++place)
            assignCell(step.matches[place], wanted[place].value);
        if (wanted.empty())
            return;
    }
    const auto take = [&](JsonValue item) {
        if (step.matchKey.empty() || std::ranges::count(step.matches, textAt(item, step.matchKey)) > 0)
            follow(number + 1, {item, list.parent}, row, found);
    };
    simdjson::dom::array items;
    if (list.value.get(items) != simdjson::SUCCESS) {
        take(list.value);
    } else if (const char* identity = nullptr; !step.matchPath || items.size() < itemsWorthIndexing ||
                                               items.at(0)[step.matchKey].get(identity) != simdjson::SUCCESS) {
        for (const JsonValue item : items)
            take(item);
    } else {
        if (std::exchange(step.indexedList, identity) != identity) {
            step.index.clear();
            for (const JsonValue item : items)
                step.index.emplace(textAt(item, step.matchKey), item);
        }
        for (const std::string& match : step.matches)
            for (auto [entry, end] = step.index.equal_range(match); entry != end; ++entry)
                follow(number + 1, {entry->second, list.parent}, row, found);
    }
}

void JsonPath::descend(size_t number, const JsonRecord& from, const JsonRecord& row, std::vector<JsonRecord>& found) {
    if (simdjson::dom::object object; from.value.get(object) == simdjson::SUCCESS) {
        follow(number + 1, from, row, found);
        for (const auto [key, value] : object)
            descend(number, {value, from.value}, row, found);
    } else if (simdjson::dom::array items; from.value.get(items) == simdjson::SUCCESS) {
        for (const JsonValue item : items)
            descend(number, {item, from.parent}, row, found);
    }
}

void JsonPath::forgetLists() {
    for (Step& step : steps_) {
        step.indexedList = nullptr;
        if (step.matchPath)
            step.matchPath->forgetLists();
    }
    if (further_)
        further_->forgetLists();
}

bool JsonPath::isList() const {
    return std::ranges::any_of(steps_, [](const Step& step) { return step.spreads && step.matchKey.empty(); });
}

} // namespace mps
