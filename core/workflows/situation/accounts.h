#pragma once

#include "core/workflows/discovery/discovery.h"

namespace mps {

/// An account that stands out, or a group of them.
struct NotableAccount {
    enum class Reason : uint8_t { First, Repeated, Answered, InUnison };

    Reason reason = Reason::First;
    std::vector<std::string> names;
    std::vector<int> messages; ///< That it wrote, that repeat or answer it, or that the group posted at once.
};

/// As scripts see it.
const char* reasonName(NotableAccount::Reason reason);
QString reasonLabel(NotableAccount::Reason reason);

/// Up to five for each reason. A group is three or more accounts that have posted the same text within a minute of
/// each other at least twice. Marked reposts do not count for that.
std::vector<NotableAccount> accountsAmong(std::vector<int> rows, const EventSpace& space, const Job& job = {});

} // namespace mps
