#pragma once

#include <QJsonArray>
#include <QString>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mps {

/// One condition on rows. It names what it wants, so it can be saved and applied to other data.
struct Filter {
    /// The numbers are stored in workspaces.
    enum class Kind : uint8_t { Period, Event, Category, Place, Account, Class, Check, Column, Search };

    /// An open end of a range. JSON has no infinity.
    static constexpr double noLimit = 1e300;

    Kind kind = Kind::Search;
    /// A row needs one of them. That of a place or a check is its name, a tab, and what identifies it.
    std::vector<std::string> values;
    std::string column;
    /// A period leaves its end out, and a range of a column's numbers takes it in.
    std::optional<std::pair<double, double>> range;
    bool isExcluding = false;
    bool isByMeaning = false; ///< A search also finds the messages that mean the like.

    static Filter ofPeriod(double start, double end) { return {.kind = Kind::Period, .range = std::pair(start, end)}; }

    /// Such as "Event", or the column's name.
    [[nodiscard]] QString subject() const;
    [[nodiscard]] QString shownValue(const std::string& value) const;
    /// Empty where it has none.
    [[nodiscard]] QString shownRange() const;
    [[nodiscard]] QString title() const;

    bool operator==(const Filter&) const = default;
};

/// The filters in force. A row must meet them all.
struct Selection {
    std::vector<Filter> filters;

    /// Null where there is none.
    [[nodiscard]] const Filter* find(Filter::Kind kind, const std::string& column = {}) const;
    /// In place of the one of its kind and column. One that has neither values nor a range only removes that.
    [[nodiscard]] Selection with(const Filter& filter) const;
    /// For what may be passed on: it names no account and no value of a column, and `redact` sees the other values.
    [[nodiscard]] std::string
    shareableTitle(const std::function<std::string(const std::string&)>& redact = std::identity()) const;

    [[nodiscard]] QJsonArray toJson() const;
    static Selection fromJson(const QJsonArray& list);

    bool operator==(const Selection&) const = default;
};

} // namespace mps
