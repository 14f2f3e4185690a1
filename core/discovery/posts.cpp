#include "core/discovery/posts.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/discovery/neighbours.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace mps {
namespace {

constexpr double hour = 3600;
constexpr double copiesFoldWithin = 72 * hour;
constexpr double fadingTime = 48 * hour;

SparseMatrix rowsOf(const Evidence& evidence, const Posts& posts) {
    SparseRows rows;
    std::vector<int> holders(evidence.links->cols());
    for (const std::vector<int>& copies : posts.messages)
        for (SparseMatrix::InnerIterator link(*evidence.links, copies.front()); link; ++link)
            ++holders[link.index()];
    for (const std::vector<int>& copies : posts.messages) {
        for (SparseMatrix::InnerIterator link(*evidence.links, copies.front()); link; ++link)
            if (const int count = holders[link.index()]; evidence.isWeighted || count > 1)
                rows.add(link.index(), evidence.isWeighted ? link.value()
                                                           : std::log(static_cast<float>(posts.size() + 1) /
                                                                      static_cast<float>(count)));
        rows.endRow();
    }
    SparseMatrix matrix = rows.finish(static_cast<int>(holders.size()));
    makeRowsUnitLength(matrix);
    return evidence.weight * matrix;
}

} // namespace

Posts Posts::of(const std::vector<Evidence>& evidence, const std::vector<int>& copyGroups,
                const std::vector<std::optional<double>>& times, const Job& job) {
    job.report(Text::tr("Folding copies"));
    // The order of a file may follow its events, and must not stand in for time.
    std::vector<int> order(times.size());
    std::iota(order.begin(), order.end(), 0);
    Random(0).shuffle(order);
    std::ranges::stable_sort(order, {}, [&](int message) { return times[message].value_or(HUGE_VAL); });
    Posts posts{std::vector<int>(times.size())};
    std::unordered_map<int, int> latestOfText;
    for (const int message : order) {
        const int text = copyGroups[message] < 0 ? -1 - message : copyGroups[message];
        const auto [entry, isNew] = latestOfText.try_emplace(text, posts.size());
        if (isNew || times[message].value_or(-HUGE_VAL) - posts.times[entry->second].value_or(0) > copiesFoldWithin) {
            entry->second = posts.size();
            posts.messages.emplace_back();
            posts.texts.push_back(text);
            posts.times.push_back(times[message]);
        }
        posts.ofMessage[message] = entry->second;
        posts.messages[entry->second].push_back(message);
    }
    std::vector<SparseMatrix> parts;
    std::ranges::transform(evidence, std::back_inserter(parts),
                           [&](const Evidence& own) { return rowsOf(own, posts); });
    SparseRows rows;
    int width = 0;
    for (int post = 0; post < posts.size(); ++post) {
        width = 0;
        for (const SparseMatrix& part : parts) {
            for (SparseMatrix::InnerIterator entry(part, post); entry; ++entry)
                rows.add(width + entry.index(), entry.value());
            width += static_cast<int>(part.cols());
        }
        rows.endRow();
    }
    posts.features = rows.finish(width);
    makeRowsUnitLength(posts.features);
    return posts;
}

SparseMatrix Posts::findNeighbours(const Job& job) const {
    return nearestNeighbours(
        features,
        {.affinity =
             [this](int one, int other) {
                 const std::optional<double>& first = times[one];
                 const std::optional<double>& second = times[other];
                 return first && second ? std::exp(static_cast<float>(-std::abs(*first - *second) / fadingTime)) : 1;
             }},
        job);
}

} // namespace mps
