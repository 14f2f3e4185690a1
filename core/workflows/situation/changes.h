#pragma once

#include "core/workflows/discovery/event_cards.h"

namespace mps {

struct EventChange {
    enum class Kind : uint8_t { New, Growing, Over };

    Kind kind = Kind::New;
    std::string event;
    int messages = 0; ///< Since then.

    /// As scripts see it.
    [[nodiscard]] const char* kindName() const;
    [[nodiscard]] std::string describe() const;
};

/// From that time to the latest message, by kind and then the largest first. An event is new where nine tenths of its
/// messages came since. It is growing where half as many again came as in the same length of time before, with five
/// added to both. It is over where its silence has reached a day since. Rows from `firstNewRow` on came since, whatever
/// their time.
std::vector<EventChange> changesSince(double time, const EventSet& set, const Messages& messages,
                                      int firstNewRow = INT_MAX);

} // namespace mps
