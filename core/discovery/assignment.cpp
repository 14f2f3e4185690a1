#include "core/discovery/assignment.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace mps {
namespace {

// A cluster goes on with a known event if it has this share of that event's posts, or those are this share of its own.
constexpr double shareOfEvent = 0.4;
constexpr double shareOfCluster = 0.3;

template <typename Test>
std::vector<int> postsWhere(const Posts& posts, const Test& isWanted) {
    std::vector<int> wanted;
    for (int post = 0; post < posts.size(); ++post)
        if (std::ranges::any_of(posts.messages[post], isWanted))
            wanted.push_back(post);
    return wanted;
}

template <typename Test>
void assign(EventSet& set, const Posts& posts, const std::vector<int>& group, int event, const Test& isFree) {
    for (const int post : group)
        for (const int message : posts.messages[post])
            if (isFree(message))
                set.eventOf[message] = event;
}

/// Numbers the stories after those that there are.
template <typename Test>
void addStories(EventSet& set, const Posts& posts, const PostGroups& stories, const Test& isFree) {
    set.storyOf.resize(set.eventOf.size(), -1);
    int next = set.storyOf.empty() ? 0 : std::ranges::max(set.storyOf) + 1;
    for (const std::vector<int>& story : stories) {
        std::map<int, size_t> known;
        for (const int post : story)
            if (const int first = posts.messages[post].front(); !isFree(first) && set.storyOf[first] >= 0)
                ++known[set.storyOf[first]];
        const auto most = std::ranges::max_element(known, {}, [](const auto& entry) { return entry.second; });
        const int number = most != known.end() && 3 * most->second > story.size() ? most->first : next++;
        for (const int post : story)
            for (const int message : posts.messages[post])
                if (isFree(message))
                    set.storyOf[message] = number;
    }
}

/// The known events that a cluster goes on with, each with its share of the cluster.
std::map<int, float> eventsContinuedBy(const std::vector<int>& cluster, const std::vector<int>& eventOfPost,
                                       const std::vector<int>& sizes) {
    std::map<int, float> events;
    for (const int post : cluster)
        if (eventOfPost[post] != noise)
            ++events[eventOfPost[post]];
    const auto size = static_cast<float>(cluster.size());
    std::erase_if(events, [&](const auto& entry) {
        return entry.second < std::min(shareOfEvent * sizes[entry.first], shareOfCluster * size);
    });
    for (float& count : events | std::views::values)
        count /= size;
    return events;
}

/// Of those, the one that has most of a post's neighbours. Their shares count too, as it may have none there.
int likeliestOf(std::map<int, float> events, const SparseMatrix& neighbours, int post,
                const std::vector<int>& eventOfPost) {
    for (SparseMatrix::InnerIterator link(neighbours, post); link; ++link)
        if (const auto event = events.find(eventOfPost[link.index()]); event != events.end())
            event->second += link.value();
    return std::ranges::max_element(events, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace

const SparseMatrix& PostGraph::neighbours(const Job& job) const {
    const std::scoped_lock lock(mutex_);
    return neighbours_ ? *neighbours_ : neighbours_.emplace(posts.findNeighbours(job));
}

void recluster(EventSet& set, const PostGraph& graph, double detail, const Job& job) {
    std::vector<bool> isFree(set.eventOf.size());
    for (size_t message = 0; message < isFree.size(); ++message) {
        int& event = set.eventOf[message];
        isFree[message] = set.isPlaced[message] == 0 && (event == noise || !set.events[event].isEdited);
        event = isFree[message] ? noise : event;
    }
    while (!set.events.empty() && !set.events.back().isEdited)
        set.events.pop_back();
    const auto test = [&](int message) -> bool { return isFree[message]; };
    const Clustering found =
        clusterPosts(graph.posts, graph.neighbours(job), postsWhere(graph.posts, test), detail, job);
    addStories(set, graph.posts, found.stories, test);
    for (const std::vector<int>& group : found.events)
        assign(set, graph.posts, group, set.add(), test);
    set.detail = detail;
}

void split(EventSet& set, const PostGraph& graph, int event, size_t parts, const Job& job) {
    const auto isFree = [&](int message) { return set.eventOf[message] == event && set.isPlaced[message] == 0; };
    const PostGroups groups =
        dividePosts(graph.posts, graph.neighbours(job), postsWhere(graph.posts, isFree), parts, job);
    if (groups.size() < 2)
        throw InputError(
            Text::tr("The messages of {0} are too few or too alike to split. Move some to a new event instead.")
                .with(quotedExcerpt(set.events[event].name)));
    set.events[event].isEdited = true;
    for (const std::vector<int>& group : groups | std::views::drop(1)) {
        assign(set, graph.posts, group, set.add(), isFree);
        set.events.back().isEdited = true;
    }
}

void extend(EventSet& set, const PostGraph& graph, const Job& job) {
    const Posts& posts = graph.posts;
    set.eventOf.resize(posts.ofMessage.size(), noise);
    set.isPlaced.resize(posts.ofMessage.size());
    const auto isFree = [&](int message) { return set.eventOf[message] == noise && set.isPlaced[message] == 0; };
    const Clustering found =
        clusterPosts(posts, graph.neighbours(job), postsWhere(posts, [](int) { return true; }), set.detail, job);
    addStories(set, posts, found.stories, isFree);

    std::vector<int> eventOfPost(posts.size(), noise);
    std::vector<int> sizes(set.events.size());
    for (int post = 0; post < posts.size(); ++post) {
        const auto known =
            std::ranges::find_if(posts.messages[post], [&](int message) { return set.eventOf[message] != noise; });
        if (known != posts.messages[post].end()) {
            ++sizes[eventOfPost[post] = set.eventOf[*known]];
            assign(set, posts, {post}, eventOfPost[post], isFree);
        }
    }
    for (const std::vector<int>& cluster : found.events) {
        std::map<int, float> events = eventsContinuedBy(cluster, eventOfPost, sizes);
        std::vector<int> fresh;
        std::ranges::copy_if(cluster, std::back_inserter(fresh),
                             [&](int post) { return std::ranges::any_of(posts.messages[post], isFree); });
        if (events.empty() && fresh.size() > 2)
            events[set.add()] = 1;
        for (const int post : events.empty() ? std::vector<int>() : fresh)
            assign(set, posts, {post}, likeliestOf(events, graph.neighbours(job), post, eventOfPost), isFree);
    }
}

std::vector<Doubt> doubts(const EventSet& set, const PostGraph& graph, size_t count, const Job& job) {
    const SparseMatrix& neighbours = graph.neighbours(job);
    const Posts& posts = graph.posts;
    const auto isLive = [&](int event) { return event != noise && set.events[event].verdict != Verdict::Discarded; };
    std::vector<std::tuple<float, int, int>> found;
    std::vector<float> votes(set.events.size());
    for (int post = 0; post < posts.size(); ++post) {
        const int first = posts.messages[post].front();
        const int own = set.eventOf[first];
        if (!isLive(own) || set.isPlaced[first] != 0)
            continue;
        const auto eventOf = [&](int other) { return set.eventOf[posts.messages[other].front()]; };
        int rival = noise;
        for (SparseMatrix::InnerIterator link(neighbours, post); link; ++link) {
            if (const int event = eventOf(link.index()); isLive(event)) {
                votes[event] += link.value();
                if (event != own && (rival == noise || votes[event] > votes[rival]))
                    rival = event;
            }
        }
        if (rival != noise)
            found.emplace_back(votes[own] / (votes[own] + votes[rival]), post, rival);
        for (SparseMatrix::InnerIterator link(neighbours, post); link; ++link)
            if (const int event = eventOf(link.index()); event != noise)
                votes[event] = 0;
    }
    count = std::min(count, found.size());
    std::ranges::partial_sort(found, found.begin() + static_cast<int64_t>(count));
    found.resize(count);
    std::vector<Doubt> least;
    least.reserve(count);
    for (const auto& [certainty, post, rival] : found)
        least.push_back({posts.messages[post], rival, certainty});
    return least;
}

} // namespace mps
