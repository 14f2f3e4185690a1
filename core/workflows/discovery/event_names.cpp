#include "core/workflows/discovery/event_names.h"

#include "core/data/folding.h"
#include "core/features/common_words.h"
#include "core/features/hazards.h"
#include "core/io/table.h"
#include "core/reports/numbers.h"

#include <set>

namespace mps {
namespace {

constexpr size_t wordsInName = 3;
constexpr size_t messagesOfStory = 5;
// Of an event's posts, so many must name a thing for it to name the event.
constexpr double shareOfHazard = 0.15;
constexpr double shareOfPlace = 0.08;
constexpr double shareOfStormName = 0.04;

std::string capitalised(const std::string& text) {
    const QString own = toQt(text);
    return (own.left(1).toUpper() + own.mid(1)).toStdString();
}

/// Passes over very short words, over hashtags that only repeat another word, and over what is `said` already.
std::string wordsForName(std::vector<std::string> words, std::vector<std::string> said) {
    std::ranges::stable_partition(words, [](const std::string& word) { return word.size() > 3 || isNameLike(word); });
    std::vector<std::string> chosen;
    for (const std::string& word : words) {
        const auto repeats = [&](const std::string& other) {
            return word.find(other) != std::string::npos || other.find(word) != std::string::npos;
        };
        if (chosen.size() < wordsInName && std::ranges::none_of(said, repeats)) {
            chosen.push_back(word);
            said.push_back(word);
        }
    }
    return capitalised(join(chosen, " "));
}

/// Empty where few of the posts name a disaster.
std::string hazardOf(const EventSpace& space, const std::vector<int>& posts) {
    std::vector<double> counts(allHazards().size());
    std::vector<double> ofFamily(Hazard::familyCount);
    std::map<std::string, double> storms;
    for (const int post : posts) {
        for (SparseMatrix::InnerIterator hazard(space.hazards, post); hazard; ++hazard) {
            ++counts[hazard.index()];
            ++ofFamily[allHazards()[hazard.index()].family];
        }
        if (space.stormNames.contains(post))
            ++storms[space.stormNames.at(post)];
    }
    const int best = std::ranges::max(rowRange(0, counts.size()), {}, [&](int hazard) {
        return std::pair(ofFamily[allHazards()[hazard].family], counts[hazard]);
    });
    const Hazard& hazard = allHazards()[best];
    const auto size = static_cast<double>(posts.size());
    if (ofFamily[hazard.family] < shareOfHazard * size)
        return {};
    const auto storm = std::ranges::max_element(storms, {}, [](const auto& entry) { return entry.second; });
    const bool isNamed =
        hazard.family == Hazard::familyOfStorms && storm != storms.end() && storm->second > 1 + shareOfStormName * size;
    return std::string(Text::tr(hazard.name.c_str())) + (isNamed ? ' ' + capitalised(storm->first) : "");
}

/// A smaller place, if it is named nearly as often as the most named one.
std::string chiefPlaceOf(const EventSpace& space, const std::vector<int>& posts) {
    std::vector<int> rows(posts.size());
    std::ranges::transform(posts, rows.begin(), [&](int post) { return space.graph.posts.messages[post].front(); });
    const std::vector<std::pair<int, int>> counts = space.places.countsAmong(rows);
    if (counts.empty() || counts.front().second < 1 + shareOfPlace * static_cast<double>(posts.size()))
        return {};
    const auto worth = [&](const std::pair<int, int>& entry) {
        const Place::Kind kind = space.places.gazetteer->places()[entry.first].kind;
        return entry.second * (kind == Place::Kind::Country ? 1 : kind == Place::Kind::Town ? 3 : 2);
    };
    return space.places.gazetteer->places()[std::ranges::max(counts, {}, worth).first].name;
}

std::string nameOfEvent(const EventSpace& space, const Terms& words, const std::vector<int>& messages) {
    const std::vector<int> posts = postsOf(space.graph.posts, messages);
    const std::string where = chiefPlaceOf(space, posts);
    std::string what = hazardOf(space, posts);
    if (what.empty())
        what = wordsForName(words.of(messages, 4 * wordsInName), where.empty() ? Cells() : Cells{fold(where)});
    const std::vector<double> hours = hoursOf(space.graph.posts, posts, {0.05, 0.85});
    Cells parts{what, where, hours.empty() ? "" : formatDays(3600 * hours[0], 3600 * hours[1]).toStdString()};
    std::erase(parts, "");
    return join(parts, ", ");
}

} // namespace

bool areOfDisaster(const std::vector<int>& messages, const EventSpace& space) {
    return !hazardOf(space, postsOf(space.graph.posts, messages)).empty();
}

void nameNewEvents(EventSet& set, const EventSpace& space, size_t eventsElsewhere) {
    const std::vector<std::vector<int>> members = set.members();
    std::set<std::string> taken;
    for (size_t event = 0; event < members.size(); ++event)
        if (!members[event].empty() || event < eventsElsewhere)
            taken.insert(fold(set.events[event].name));
    const Terms words(space, "W");
    for (size_t event = 0; event < members.size(); ++event) {
        std::string& name = set.events[event].name;
        if (!name.empty() || members[event].empty())
            continue;
        const std::string wanted = name = nameOfEvent(space, words, members[event]);
        for (size_t number = 2; name.empty() || !taken.insert(fold(name)).second; ++number)
            name =
                wanted.empty() ? Text::tr("Event {0}").with(event + number - 1) : formatted("{} ({})", wanted, number);
    }
}

std::vector<Story> storiesAmong(const std::vector<int>& messages, const EventSet& set, const Terms& words) {
    std::map<int, std::vector<int>> byNumber;
    for (const int message : messages)
        if (std::cmp_less(message, set.storyOf.size()) && set.storyOf[message] >= 0)
            byNumber[set.storyOf[message]].push_back(message);
    std::vector<Story> stories;
    for (std::vector<int>& own : byNumber | std::views::values)
        if (own.size() >= std::min(messagesOfStory, messages.size()))
            stories.push_back({{}, std::move(own)});
    std::ranges::stable_sort(stories, std::greater<>(), [](const Story& story) { return story.messages.size(); });
    const Cells ofEvent = stories.size() > 1 ? words.of(messages, 1) : Cells();
    std::set<std::string> taken;
    for (Story& story : stories) {
        words.putTypicalFirst(story.messages);
        story.name = wordsForName(words.of(story.messages, 4 * wordsInName), ofEvent);
        if (story.name.empty() || !taken.insert(story.name).second)
            story.name += formatted(" ({})", &story - stories.data() + 1);
    }
    return stories;
}

} // namespace mps
