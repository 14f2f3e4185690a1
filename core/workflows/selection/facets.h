#pragma once

#include "core/inspection/health.h"
#include "core/workflows/selection/selection.h"
#include "core/workflows/situation/situation.h"

namespace mps {

struct ValueCount {
    std::string value;
    int rows = 0;
};

/// All that is known of a data set's rows, by which they can be filtered. What has not been found yet is null.
struct Facets {
    PreparedPointer data;
    std::shared_ptr<RowSearch> words;
    SituationPointer situation;
    IndexPointer index;
    SortingPointer sorting;

    [[nodiscard]] const Dataset& dataset() const { return *data->source; }
    [[nodiscard]] bool canApply(const Filter& filter) const;

    // These throw InputError where the filter cannot be applied.
    /// Those that meet it, whether or not it excludes them. A search gives the best first, and a check puts copies
    /// together. `byMeaning` counts those that lack a search's words.
    [[nodiscard]] std::vector<int> rowsMeeting(const Filter& filter, int64_t& byMeaning, const Job& job) const;
    /// What these rows have for the filter's kind and column, the commonest first and the catch-alls last. The
    /// filter's own values are there even where no row has them.
    [[nodiscard]] std::vector<ValueCount> valuesAmong(const std::vector<int>& rows, const Filter& filter,
                                                      const Job& job) const;
    /// A copy of the situation, with the categories if there are any.
    [[nodiscard]] Situation sortedSituation() const;
};

/// A filter of events that keeps to the same messages when those are renamed, merged or split, or that is undone.
Filter afterEdit(Filter filter, const Situation& before, const Situation& after);

// As values of a filter.
std::string valueOf(const Place& place);
std::string valueOf(const Finding& finding);

} // namespace mps
