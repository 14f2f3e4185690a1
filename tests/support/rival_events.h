#pragma once

#include "core/data/message.h"

namespace mps {

struct RivalEvents {
    std::vector<Message> messages;
    std::vector<std::string> events; ///< One for each message.
};

/// Made-up messages about eight made-up events, the same on every call. Events of one kind share their words and
/// overlap in time, and most messages name no place, so a message is often told only by the company that it keeps.
RivalEvents rivalEvents(int messageCount);

} // namespace mps
