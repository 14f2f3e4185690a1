#include "core/discovery/assignment.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace mps {
namespace {

constexpr double detailStep = 0.1;
constexpr float leastSimilarityToJoin = 0.15F;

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

/// The event that most of a post's neighbours are in, if that is one and it is near.
int eventOfNeighbours(const SparseMatrix& neighbours, int post, const std::vector<int>& eventOfPost) {
    std::map<int, std::pair<float, float>> sumAndBest;
    for (SparseMatrix::InnerIterator link(neighbours, post); link; ++link) {
        auto& [sum, best] = sumAndBest[eventOfPost[link.index()]];
        sum += link.value();
        best = std::max(best, link.value());
    }
    for (const auto& [event, own] : sumAndBest)
        if (own.first > neighbours.row(post).sum() / 2 && own.second >= leastSimilarityToJoin)
            return event;
    return noise;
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
    for (const std::vector<int>& group :
         clusterPosts(graph.posts, graph.neighbours(job), postsWhere(graph.posts, test), detail, job))
        assign(set, graph.posts, group, set.add(), test);
    set.detail = detail;
}

void split(EventSet& set, const PostGraph& graph, int event, const Job& job) {
    const auto isFree = [&](int message) { return set.eventOf[message] == event && set.isPlaced[message] == 0; };
    const std::vector<int> posts = postsWhere(graph.posts, isFree);
    for (int step = 0; defaultDetail + step * detailStep < 1.3; ++step) {
        const PostGroups parts =
            clusterPosts(graph.posts, graph.neighbours(job), posts, defaultDetail + step * detailStep, job);
        if (parts.size() < 2)
            continue;
        set.events[event].isEdited = true;
        for (size_t part = 1; part < parts.size(); ++part) {
            assign(set, graph.posts, parts[part], set.add(), isFree);
            set.events.back().isEdited = true;
        }
        return;
    }
    throw InputError(
        Text::tr("The messages of {0} are too few or too alike to split. Move some to a new event instead.")
            .with(quotedExcerpt(set.events[event].name)));
}

void extend(EventSet& set, const PostGraph& graph, const Job& job) {
    const Posts& posts = graph.posts;
    const auto isNew = [first = std::ssize(set.eventOf)](int message) { return message >= first; };
    set.eventOf.resize(posts.ofMessage.size(), noise);
    set.isPlaced.resize(posts.ofMessage.size());
    std::vector<int> eventOfPost(posts.size(), noise);
    std::vector<int> fresh;
    PostGroups known(set.events.size());
    for (int post = 0; post < posts.size(); ++post) {
        const auto old = std::ranges::find_if_not(posts.messages[post], isNew);
        if (old == posts.messages[post].end()) {
            fresh.push_back(post);
        } else if (const int event = set.eventOf[*old]; event != noise) {
            known[event].push_back(post);
            eventOfPost[post] = event;
            assign(set, posts, {post}, event, isNew);
        }
    }
    std::erase_if(fresh, [&](int post) {
        const int event = eventOfNeighbours(graph.neighbours(job), post, eventOfPost);
        assign(set, posts, {post}, event, isNew);
        return event != noise;
    });
    const PostGroups groups = clusterPosts(posts, graph.neighbours(job), fresh, set.detail, job);
    const std::vector<int> matches = matchGroups(posts, groups, known, job);
    for (size_t group = 0; group < groups.size(); ++group)
        assign(set, posts, groups[group], matches[group] < 0 ? set.add() : matches[group], isNew);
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
