#include "core/workflows/situation/changes.h"

#include <cmath>
#include <ranges>

namespace mps {

const char* EventChange::kindName() const {
    return std::array{"new", "growing", "over"}.at(static_cast<size_t>(kind));
}

std::string EventChange::describe() const {
    return kind == Kind::Over ? Text::tr("Quiet for a day: {0}.").with(event)
                              : (kind == Kind::New ? Text::tr("New: {0} (+{1}).") : Text::tr("Growing: {0} (+{1})."))
                                    .with(event, messages);
}

std::vector<EventChange> changesSince(double time, const EventSet& set, const Messages& messages, int firstNewRow) {
    constexpr double silence = 24 * 3600;
    constexpr int damping = 5;
    const double end = usualPeriodOf(messages).value_or(std::pair(time, time)).second;
    std::vector<std::pair<size_t, EventChange>> changes;
    for (size_t event = 0; const std::vector<int>& members : set.members()) {
        const Event& own = set.events[event++];
        int since = 0;
        int before = 0;
        double last = -HUGE_VAL;
        for (const int row : members) {
            const double posted = messages.time(row).value_or(-HUGE_VAL);
            const bool isSince = posted > time || row >= firstNewRow;
            since += isSince ? 1 : 0;
            before += !isSince && posted > 2 * time - end ? 1 : 0;
            last = std::max(last, posted);
        }
        if (own.verdict == Verdict::Discarded || members.empty())
            continue;
        if (since >= 0.9 * static_cast<double>(members.size()))
            changes.push_back({members.size(), {EventChange::Kind::New, own.name, since}});
        else if (since < damping && last + silence > time && last + silence <= end)
            changes.push_back({members.size(), {EventChange::Kind::Over, own.name, since}});
        else if (since + damping >= 1.5 * (before + damping))
            changes.push_back({members.size(), {EventChange::Kind::Growing, own.name, since}});
    }
    std::ranges::stable_sort(changes, {},
                             [](const auto& entry) { return std::pair(entry.second.kind, SIZE_MAX - entry.first); });
    const auto sorted = changes | std::views::values;
    return {sorted.begin(), sorted.end()};
}

} // namespace mps
