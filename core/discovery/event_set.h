#pragma once

#include "core/base/archive.h"
#include "core/discovery/clustering.h"

#include <string>

namespace mps {

constexpr int noise = -1;

/// The numbers are stored in workspaces.
enum class Verdict : uint8_t { Candidate = 0, Accepted = 1, Discarded = 2 };

struct Event {
    std::string name;
    Verdict verdict = Verdict::Candidate;
    bool isEdited = false; ///< The user has touched it, so clustering again leaves it alone.

    bool isRenamed = false;

    bool operator==(const Event&) const = default;
};

/// Messages labelled with events. An event keeps its number through every edit, and is gone once it has no message.
/// An edit that cannot be made throws InputError.
struct EventSet {
    std::vector<Event> events;
    std::vector<int> eventOf;
    std::vector<uint8_t> isPlaced; ///< Of each message: the user has moved or confirmed it.
    double detail = defaultDetail;
    /// Of each message, or negative. The messages of one event that have the same number are one of its stories.
    std::vector<int> storyOf;

    /// The messages of each event.
    [[nodiscard]] std::vector<std::vector<int>> members() const;
    /// The number of a new event.
    int add(std::string name = {});

    void rename(int event, const std::string& name);
    void setVerdict(const std::vector<int>& chosen, Verdict verdict);
    /// Into the first that is accepted, else the first, which takes any name that the user gave. Returns that one.
    int merge(const std::vector<int>& chosen);
    void move(const std::vector<int>& messages, int event);

    bool operator==(const EventSet&) const = default;
};

Archive toArchive(const EventSet& set);
EventSet eventSetFromArchive(const Archive& archive);

} // namespace mps
