#pragma once

#include "core/workflows/discovery/terms.h"

namespace mps {

/// Names each event that has no name by what, where and when, as in “Flood, Calgary, 20–24 June 2013”, and with a
/// number where another has that name. The first `eventsElsewhere` hold their names even without messages in this set.
void nameNewEvents(EventSet& set, const EventSpace& space, size_t eventsElsewhere = 0);

/// Whether enough of these messages name a flood, a fire or the like for it to name their event.
bool areOfDisaster(const std::vector<int>& messages, const EventSpace& space);

/// One thread of an event.
struct Story {
    std::string name;
    std::vector<int> messages; ///< The most typical first.
};

/// Of the messages of one event, largest first. A few of them are in none.
std::vector<Story> storiesAmong(const std::vector<int>& messages, const EventSet& set, const Terms& words);

} // namespace mps
