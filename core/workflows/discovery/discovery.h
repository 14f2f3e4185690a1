#pragma once

#include "core/discovery/assignment.h"
#include "core/workflows/prepare.h"
#include "core/workflows/situation/places.h"
#include "core/workflows/workspace.h"

namespace mps {

/// Messages, ready to be grouped. It never changes, so threads may share it.
struct EventSpace {
    PreparedPointer data;
    PostGraph graph;
    Places places;
    SparseMatrix hazards;                  ///< Posts by those of allHazards() that they name.
    std::map<int, std::string> stormNames; ///< By post: the name after a word such as “hurricane”.

    /// Of `settings`, only the switches of users, entities, places and time count. Throws InputError for a graph.
    static std::shared_ptr<const EventSpace> of(const DatasetPointer& dataset, const GraphSettings& settings,
                                                const Job& job);

    [[nodiscard]] const Messages& messages() const { return data->dataset->messages; }
    /// The relation from messages to the type of this letter, if there is one.
    [[nodiscard]] std::optional<int> relationTo(const std::string& letter) const;
};

/// The events of a data set, as found and as edited. The data set's own labels play no part, and stay as they are.
struct Discovery {
    Record summary; ///< Once it is stored.
    std::shared_ptr<const EventSpace> space;
    EventSet set;
};

Discovery discover(const DatasetPointer& dataset, const GraphSettings& settings, double detail, const Job& job);
Discovery discover(const std::shared_ptr<const EventSpace>& space, double detail, const Job& job);

// These also name the events that they make.
EventSet atDetail(const Discovery& discovery, double detail, const Job& job);
EventSet withEventSplit(const Discovery& discovery, int event, const Job& job, size_t parts = 2);
EventSet withNewEventOf(const Discovery& discovery, const std::vector<int>& messages);

struct Appended {
    Discovery discovery; ///< Of a new version of the data set, and not yet stored.
    int repeated = 0;    ///< Left out, as the data set had them.
    int joined = 0;
    int inNewEvents = 0;
    int unplaced = 0;

    [[nodiscard]] std::string describe() const;
};
Appended append(const Discovery& discovery, const Dataset& more, const Job& job);

/// The same messages, with the accepted events as their labels. Throws InputError where those are fewer than two.
DatasetPointer withAcceptedLabels(const Discovery& discovery);

} // namespace mps
