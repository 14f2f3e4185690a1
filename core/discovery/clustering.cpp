#include "core/discovery/clustering.h"

#include "core/base/text.h"
#include "core/discovery/leiden.h"
#include "core/discovery/neighbours.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace mps {
namespace {

constexpr double postsInTopic = 100;
constexpr double topicResolution = 8;
/// Below 1, so that a topic's few commonest words do not outweigh all others.
constexpr float damping = 0.8F;
constexpr double usualThreshold = 0.11;
/// In a corpus on one subject all topics are alike, and only those that are more so than the rest are joined.
constexpr double timesMeanSimilarity = 1.2;
constexpr double detailDoublings = 5;
constexpr double gapOfADay = 86'400;
constexpr size_t fewestTexts = 3;
/// Past this mean cosine, a group is one text in small variations.
constexpr double mostCohesion = 0.85;
constexpr float leastSupport = 0.1F;
constexpr double leastToContinue = 0.2;

/// When most of a group was posted.
struct Period {
    double start = NAN;
    double end = NAN;

    Period(const Posts& posts, const std::vector<int>& group) {
        std::vector<double> times;
        for (const int post : group)
            if (const std::optional<double>& time = posts.times[post])
                times.push_back(*time);
        std::ranges::sort(times);
        if (times.empty())
            return;
        start = times[times.size() / 10];
        end = times[times.size() - 1 - times.size() / 10];
    }

    /// A gap matters less between long periods.
    [[nodiscard]] float closenessTo(const Period& other) const {
        const double gap = std::max(start - other.end, other.start - end);
        return gap > 0 ? static_cast<float>(std::exp(-gap / (gapOfADay + end - start + other.end - other.start))) : 1;
    }
};

/// The sum of each group's features.
SparseMatrix sumsOf(const Posts& posts, const PostGroups& groups) {
    SparseRows rows;
    for (const std::vector<int>& group : groups) {
        for (const int post : group)
            for (SparseMatrix::InnerIterator entry(posts.features, post); entry; ++entry)
                rows.add(entry.index(), entry.value());
        rows.endRow();
    }
    return rows.finish(static_cast<int>(posts.features.cols()));
}

struct Profiles {
    SparseMatrix rows;
    std::vector<Period> periods;

    Profiles(const Posts& posts, const PostGroups& groups) : rows(sumsOf(posts, groups)) {
        rows.coeffs() = rows.coeffs().pow(damping);
        makeRowsUnitLength(rows);
        for (const std::vector<int>& group : groups)
            periods.emplace_back(posts, group);
    }
};

PostGroups topicsOf(const SparseMatrix& neighbours, const std::vector<int>& among, const Job& job) {
    std::vector<int> placeOf(neighbours.rows(), -1);
    for (int place = 0; place < std::ssize(among); ++place)
        placeOf[among[place]] = place;
    std::vector<Link> links;
    std::vector<double> strengths(among.size());
    for (int place = 0; place < std::ssize(among); ++place) {
        for (SparseMatrix::InnerIterator link(neighbours, among[place]); link; ++link) {
            const int other = placeOf[link.index()];
            const float back = other < 0 ? 0 : neighbours.coeff(link.index(), among[place]);
            if (other < 0 || (back > 0 && other < place))
                continue;
            links.emplace_back(place, other, link.value() + back);
            for (const int end : {place, other})
                strengths[end] += links.back().value();
        }
    }
    if (links.empty())
        return {};
    // A topic must have room for its posts' neighbours, so few posts make few topics.
    const double resolution = std::clamp(static_cast<double>(among.size()) / postsInTopic, 1.0, topicResolution);
    const std::vector<int> communities =
        leidenCommunities(links, strengths, resolution / std::reduce(strengths.begin(), strengths.end()), job);
    PostGroups topics(among.size());
    for (size_t place = 0; place < among.size(); ++place)
        if (strengths[place] > 0)
            topics[communities[place]].push_back(among[place]);
    std::erase(topics, std::vector<int>());
    std::ranges::sort(topics, {}, [](const std::vector<int>& topic) { return topic[topic.size() / 2]; });
    return topics;
}

PostGroups joined(const Posts& posts, const PostGroups& topics, double detail, const Job& job) {
    const Profiles profiles(posts, topics);
    const SparseMatrix similar = nearestNeighbours(
        profiles.rows,
        {400, 200, [&](int one, int other) { return profiles.periods[one].closenessTo(profiles.periods[other]); }},
        {{}, job.stop});
    std::vector<double> sizes;
    std::ranges::transform(topics, std::back_inserter(sizes),
                           [](const std::vector<int>& topic) { return static_cast<double>(topic.size()); });
    const double total = std::reduce(sizes.begin(), sizes.end());
    std::vector<Link> links;
    double mean = 0;
    for (int topic = 0; topic < similar.rows(); ++topic) {
        for (SparseMatrix::InnerIterator link(similar, topic); link; ++link) {
            links.emplace_back(topic, link.index(), link.value() * sizes[topic] * sizes[link.index()] / 2);
            mean += 2 * links.back().value() / (total * total);
        }
    }
    if (links.empty())
        return topics;
    const double threshold =
        std::max(usualThreshold, timesMeanSimilarity * mean) * std::exp2(detailDoublings * (detail - defaultDetail));
    const std::vector<int> communities = leidenCommunities(links, sizes, threshold, job);
    PostGroups events(topics.size());
    for (size_t topic = 0; topic < topics.size(); ++topic)
        std::ranges::copy(topics[topic], std::back_inserter(events[communities[topic]]));
    return events;
}

/// Takes out the posts that are not much like any other of their event.
void dropStrays(PostGroups& events, const SparseMatrix& neighbours) {
    std::vector<int> eventOf(neighbours.rows(), -1);
    for (int event = 0; event < std::ssize(events); ++event)
        for (const int post : events[event])
            eventOf[post] = event;
    for (std::vector<int>& event : events) {
        std::erase_if(event, [&](int post) {
            for (SparseMatrix::InnerIterator link(neighbours, post); link; ++link)
                if (eventOf[link.index()] == eventOf[post] && link.value() >= leastSupport)
                    return false;
            return true;
        });
    }
}

/// Takes out the groups that say only one or two things, however often.
void dropFloods(PostGroups& events, const Posts& posts) {
    const SparseMatrix sums = sumsOf(posts, events);
    for (int event = 0; event < std::ssize(events); ++event) {
        std::set<int> texts;
        for (const int post : events[event])
            texts.insert(posts.texts[post]);
        const auto size = static_cast<double>(events[event].size());
        if (texts.size() < fewestTexts || sums.row(event).squaredNorm() - size > mostCohesion * size * (size - 1))
            events[event].clear();
    }
    std::erase(events, std::vector<int>());
}

} // namespace

PostGroups clusterPosts(const Posts& posts, const SparseMatrix& neighbours, const std::vector<int>& among,
                        double detail, const Job& job) {
    job.report(Text::tr("Grouping messages into events"));
    PostGroups events = joined(posts, topicsOf(neighbours, among, job), detail, job);
    dropStrays(events, neighbours);
    dropFloods(events, posts);
    for (std::vector<int>& event : events)
        std::ranges::sort(event);
    std::ranges::stable_sort(events, std::greater<>(), &std::vector<int>::size);
    return events;
}

std::vector<int> matchGroups(const Posts& posts, const PostGroups& groups, const PostGroups& known, const Job& job) {
    const Profiles fresh(posts, groups);
    const Profiles old(posts, known);
    const SparseMatrix index = old.rows.transpose();
    std::vector<int> matches(groups.size(), -1);
    for (int group = 0; group < std::ssize(groups); ++group) {
        job.throwIfStopped();
        const SparseMatrix cosines = fresh.rows.row(group) * index;
        double best = leastToContinue;
        for (SparseMatrix::InnerIterator cosine(cosines, 0); cosine; ++cosine) {
            if (const double similarity =
                    cosine.value() * fresh.periods[group].closenessTo(old.periods[cosine.index()]);
                similarity > best) {
                best = similarity;
                matches[group] = cosine.index();
            }
        }
    }
    return matches;
}

} // namespace mps
