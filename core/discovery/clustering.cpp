#include "core/discovery/clustering.h"

#include "core/base/text.h"
#include "core/discovery/chatter.h"
#include "core/discovery/leiden.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace mps {
namespace {

constexpr double postsInTopic = 100;
constexpr double topicResolution = 8;
constexpr double logOddsOfDetail = 12;
constexpr int mostCaution = 10;
constexpr double chanceToJoinTopics = 0.5;
constexpr double chanceToJoinGroups = 0.22;
/// Two groups of like size need more than a remnant does to join a large one.
constexpr double cautionForPeers = 0.6;
constexpr size_t fewestTexts = 3;
constexpr size_t postsOfSpammer = 8;
constexpr size_t authorsOfCrowd = 20;
/// Past this mean cosine, a group is one text in small variations.
constexpr double mostCohesion = 0.85;
constexpr float leastSupport = 0.1F;
PostGroups topicsOf(const SparseMatrix& neighbours, const std::vector<int>& among, const Job& job,
                    double leastResolution = 1) {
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
    const double resolution =
        std::clamp(static_cast<double>(among.size()) / postsInTopic, leastResolution, topicResolution);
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

PostGroups joined(const Posts& posts, const PostGroups& groups, double lean, bool areTopics, const Job& job) {
    const SparseMatrix chances = chancesOfSameEvent(posts, groups, lean, job);
    std::vector<double> sizes;
    std::ranges::transform(groups, std::back_inserter(sizes),
                           [](const std::vector<int>& group) { return static_cast<double>(group.size()); });
    std::vector<Link> links;
    for (int group = 0; group < chances.rows(); ++group) {
        for (SparseMatrix::InnerIterator link(chances, group); link; ++link) {
            const auto [smaller, larger] = std::minmax(sizes[group], sizes[link.index()]);
            const double chance = link.value() * (areTopics ? 1 : 1 - cautionForPeers * smaller / larger);
            if (chance > 0.02)
                links.emplace_back(group, link.index(), chance * smaller * larger / 2);
        }
    }
    if (links.empty())
        return groups;
    const std::vector<int> communities =
        leidenCommunities(links, sizes, areTopics ? chanceToJoinTopics : chanceToJoinGroups, job);
    PostGroups events(groups.size());
    for (size_t group = 0; group < groups.size(); ++group)
        std::ranges::copy(groups[group], std::back_inserter(events[communities[group]]));
    std::erase(events, std::vector<int>());
    for (std::vector<int>& event : events)
        std::ranges::sort(event);
    std::ranges::sort(events, {}, [](const std::vector<int>& event) { return event[event.size() / 2]; });
    return events;
}

/// Whether one group has most of the posts, although no name and no kind of disaster runs through it. That happens
/// where a whole feed is written in the same few words.
bool hasNamelessGiant(const Posts& posts, const PostGroups& groups, size_t count) {
    constexpr float leastShareOfName = 0.2F;
    const auto giant = std::ranges::find_if(groups, [&](const auto& group) { return 2 * group.size() > count; });
    if (giant == groups.end())
        return false;
    const SparseMatrix mean = rowNormalised(membersOf(posts, {*giant}, false));
    return std::ranges::none_of(std::array{&posts.clues.names, &posts.clues.hazards}, [&](const SparseMatrix* things) {
        return (SparseMatrix(mean * *things).coeffs() >= leastShareOfName).any();
    });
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

/// Takes out the groups that say only one or two things, however often, and in a feed of many authors those of one or
/// two.
void dropSpam(PostGroups& events, const Posts& posts) {
    const SparseMatrix sums = membersOf(posts, events, false) * posts.features;
    const bool isCrowd = std::set(posts.clues.authors.begin(), posts.clues.authors.end()).size() > authorsOfCrowd;
    for (int event = 0; event < std::ssize(events); ++event) {
        std::set<int> texts;
        std::set<int> authors;
        for (const int post : events[event]) {
            texts.insert(posts.texts[post]);
            authors.insert(posts.clues.authors[post] < 0 ? -1 - post : posts.clues.authors[post]);
        }
        const auto size = static_cast<double>(events[event].size());
        if (texts.size() < fewestTexts || sums.row(event).squaredNorm() - size > mostCohesion * size * (size - 1) ||
            (isCrowd && authors.size() < 3 && events[event].size() >= postsOfSpammer))
            events[event].clear();
    }
    std::erase(events, std::vector<int>());
}

/// A feed that is mostly one disaster was collected by its names. A prayer or an offer of help reads like chatter
/// there, but belongs to the disaster if it has one of those names, or most of its neighbours do.
void reclaimForGiant(PostGroups& events, const Posts& posts, const SparseMatrix& neighbours,
                     const std::vector<int>& among) {
    constexpr float leastShareOfHazard = 0.15F;
    constexpr float leastShareOfName = 0.03F;
    constexpr float leastShareOfNeighbours = 0.65F;
    const auto giant = std::ranges::find_if(events, [&](const auto& event) { return 2 * event.size() > among.size(); });
    if (giant == events.end())
        return;
    const SparseMatrix mean = rowNormalised(membersOf(posts, {*giant}, false));
    if (SparseMatrix(mean * posts.clues.hazards).sum() < leastShareOfHazard)
        return;
    const Eigen::ArrayXf shares = DenseMatrix(mean * posts.clues.names).row(0).transpose();
    const Eigen::ArrayXf uses = posts.clues.names.transpose() * Eigen::VectorXf::Ones(posts.size());
    const Eigen::VectorXf areOwn =
        (shares >= leastShareOfName && 2 * static_cast<float>(giant->size()) * shares > uses).cast<float>();
    const Eigen::VectorXf named = posts.clues.names * areOwn;
    const Eigen::VectorXf inside = rowNormalised(neighbours) * DenseMatrix(mean).row(0).transpose().cwiseSign();
    const Eigen::VectorXf inEvents =
        membersOf(posts, events, false).transpose() * Eigen::VectorXf::Ones(std::ssize(events));
    std::ranges::copy_if(among, std::back_inserter(*giant), [&](int post) {
        return inEvents[post] == 0 && (named[post] > 0 || inside[post] > leastShareOfNeighbours);
    });
    std::ranges::sort(*giant);
}

} // namespace

Clustering clusterPosts(const Posts& posts, const SparseMatrix& neighbours, const std::vector<int>& among,
                        double detail, const Job& job) {
    job.report(Text::tr("Grouping messages into events"));
    Clustering found{.stories = topicsOf(neighbours, among, job)};
    const double lean = logOddsOfDetail * (defaultDetail - detail);
    PostGroups& events = found.events;
    for (int caution = 0; caution == 0 || (caution < mostCaution && hasNamelessGiant(posts, events, among.size()));
         ++caution)
        events = joined(posts, joined(posts, found.stories, lean - caution, true, job), lean - caution, false, job);
    const std::vector<bool> isChatter = findChatter(posts, neighbours, found.stories, events);
    for (std::vector<int>& event : events)
        std::erase_if(event, [&](int post) -> bool { return isChatter[post]; });
    dropStrays(events, neighbours);
    dropSpam(events, posts);
    reclaimForGiant(events, posts, neighbours, among);
    std::ranges::stable_sort(events, std::greater<>(), &std::vector<int>::size);
    return found;
}

PostGroups dividePosts(const Posts& posts, const SparseMatrix& neighbours, const std::vector<int>& among, size_t parts,
                       const Job& job) {
    constexpr size_t topicsAtMost = 300;
    PostGroups groups = topicsOf(neighbours, among, job, std::min(topicResolution, static_cast<double>(parts) / 2));
    std::ranges::stable_sort(groups, std::greater<>(), &std::vector<int>::size);
    groups.resize(std::min(groups.size(), std::max(parts, topicsAtMost)));
    // Ward's method, so that no stray becomes a part. Within one event nearly all chances are high, so they are leant
    // down.
    DenseMatrix apart = 1 - DenseMatrix(chancesOfSameEvent(posts, groups, -3, job)).array();
    const auto sizeOf = [&](Eigen::Index group) { return static_cast<float>(groups[group].size()); };
    for (size_t left = groups.size(); left > parts; --left) {
        job.throwIfStopped();
        std::tuple<float, int, int> best{HUGE_VALF, 0, 0};
        for (int one = 0; one < apart.rows(); ++one)
            for (int other = one + 1; other < apart.rows(); ++other)
                if (sizeOf(one) > 0 && sizeOf(other) > 0)
                    best =
                        std::min(best, {apart(one, other) * sizeOf(one) * sizeOf(other) / (sizeOf(one) + sizeOf(other)),
                                        one, other});
        const auto [cost, one, other] = best;
        apart.row(one) =
            (sizeOf(one) * apart.row(one) + sizeOf(other) * apart.row(other)) / (sizeOf(one) + sizeOf(other));
        apart.col(one) = apart.row(one).transpose().eval();
        std::ranges::copy(std::exchange(groups[other], {}), std::back_inserter(groups[one]));
    }
    std::erase(groups, std::vector<int>());
    std::ranges::stable_sort(groups, std::greater<>(), &std::vector<int>::size);
    return groups;
}

} // namespace mps
