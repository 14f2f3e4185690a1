#include "core/discovery/event_set.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <algorithm>

namespace mps {

std::vector<std::vector<int>> EventSet::members() const {
    std::vector<std::vector<int>> messages(events.size());
    for (int message = 0; message < std::ssize(eventOf); ++message)
        if (eventOf[message] != noise)
            messages[eventOf[message]].push_back(message);
    return messages;
}

int EventSet::add(std::string name) {
    events.push_back({std::move(name)});
    return static_cast<int>(events.size()) - 1;
}

void EventSet::rename(int event, const std::string& name) {
    if (name.empty())
        throw InputError(Text::tr("An event needs a name."));
    for (int other = 0; other < std::ssize(events); ++other)
        if (other != event && inLowerCase(events[other].name) == inLowerCase(name) &&
            std::ranges::count(eventOf, other) > 0)
            throw InputError(Text::tr("Another event is called {0}. Merge the two, or choose another name.")
                                 .with(quotedExcerpt(name)));
    events[event].name = name;
    events[event].isRenamed = true;
    events[event].isEdited = true;
}

void EventSet::setVerdict(const std::vector<int>& chosen, Verdict verdict) {
    for (const int event : chosen) {
        events.at(event).verdict = verdict;
        events[event].isEdited = true;
    }
}

int EventSet::merge(const std::vector<int>& chosen) {
    if (chosen.size() < 2)
        throw InputError(Text::tr("Choose two or more events to merge."));
    const int kept = std::ranges::min(chosen, {}, [&](int event) {
        return std::pair(events[event].verdict != Verdict::Accepted, events[event].verdict);
    });
    std::vector<bool> isChosen(events.size());
    for (const int event : chosen)
        isChosen[event] = true;
    std::ranges::replace_if(eventOf, [&](int event) { return event != noise && isChosen[event]; }, kept);
    for (const int event : chosen)
        if (events[event].isRenamed && !events[kept].isRenamed)
            rename(kept, events[event].name);
    events[kept].isEdited = true;
    return kept;
}

void EventSet::move(const std::vector<int>& messages, int event) {
    for (const int message : messages) {
        eventOf[message] = event;
        isPlaced[message] = 1;
    }
    if (event != noise)
        events[event].isEdited = true;
}

Archive toArchive(const EventSet& set) {
    std::vector<std::string> names;
    std::vector<uint8_t> states;
    for (const Event& event : set.events) {
        names.push_back(event.name);
        states.insert(states.end(), {static_cast<uint8_t>(event.verdict), event.isEdited, event.isRenamed});
    }
    Archive archive;
    archive.putLists("names", names);
    archive.put("states", states);
    archive.put("event_of", set.eventOf);
    archive.put("placed", set.isPlaced);
    archive.putValue("detail", set.detail);
    archive.put("story_of", set.storyOf);
    return archive;
}

EventSet eventSetFromArchive(const Archive& archive) {
    EventSet set{{}, archive.get<int>("event_of"), archive.get<uint8_t>("placed"), archive.value<double>("detail")};
    if (archive.contains("story_of"))
        set.storyOf = archive.get<int>("story_of");
    set.storyOf.resize(set.eventOf.size(), -1);
    const auto names = archive.lists<std::string>("names");
    const auto states = archive.get<uint8_t>("states");
    Archive::require(
        states.size() == 3 * names.size() && set.isPlaced.size() == set.eventOf.size() &&
            std::ranges::all_of(set.eventOf, [&](int event) { return event >= noise && event < std::ssize(names); }),
        "events");
    for (size_t event = 0; event < names.size(); ++event)
        set.events.push_back({names[event], static_cast<Verdict>(std::min<int>(states[3 * event], 2)),
                              states[3 * event + 1] != 0, states[3 * event + 2] != 0});
    return set;
}

} // namespace mps
