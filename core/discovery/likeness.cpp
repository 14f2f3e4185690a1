#include "core/discovery/likeness.h"

#include "core/base/parallel.h"
#include "core/discovery/neighbours.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mps {
namespace {

/// Below 1, so that a topic's few commonest words do not outweigh all others.
constexpr float damping = 0.8F;
constexpr float leastShareOfKeyWord = 0.12F;
constexpr size_t spotsAtMost = 12;
constexpr double hoursOfForgetting = 20 * 24;

/// How much of each group's posts name each thing of one kind.
struct Shares {
    Shares(const SparseMatrix& means, const SparseMatrix& ofPosts, float least = 0) : raw(means * ofPosts) {
        raw.prune([least](int, int, float share) { return share >= least; });
        unit = raw;
        makeRowsUnitLength(unit);
        squares = raw.cwiseAbs2();
        totals = raw * Eigen::VectorXf::Ones(raw.cols());
    }

    [[nodiscard]] float cosine(int one, int other) const { return unit.row(one).dot(unit.row(other)); }
    /// Near 1 where most posts of both have one and the same thing.
    [[nodiscard]] float overlap(int one, int other) const {
        return std::sqrt(std::sqrt(squares.row(one).dot(squares.row(other))));
    }
    /// Near 1 where both name enough such things to be compared.
    [[nodiscard]] float evidence(int one, int other) const {
        return std::tanh(4 * std::min(totals[one], totals[other]));
    }

    SparseMatrix raw;
    SparseMatrix unit;
    SparseMatrix squares;
    Eigen::VectorXf totals;
};

class Profiles {
public:
    Profiles(const Posts& posts, const PostGroups& groups, const SparseMatrix& means)
        : groups_(groups), words_(means, posts.clues.words, leastShareOfKeyWord),
          names_(means, posts.clues.names, leastShareOfKeyWord), hazards_(means, posts.clues.hazards),
          places_(means, posts.clues.places), countries_(means, posts.clues.countries),
          spots_(means, posts.clues.spots) {
        for (int group = 0; group < std::ssize(groups); ++group) {
            hours_.push_back(hoursOf(posts, groups[group], {0.15, 0.5, 0.85}));
            std::vector<Spot>& own = chiefSpots_.emplace_back();
            for (SparseMatrix::InnerIterator spot(spots_.raw, group); spot; ++spot)
                own.emplace_back(spot.value(), posts.clues.spotsOnGlobe[spot.index()]);
            std::ranges::stable_sort(own, std::greater<>(), &Spot::first);
            own.resize(std::min(own.size(), spotsAtMost));
            ownNearness_.push_back(nearness(group, group));
        }
    }

    /// Of the gap between their periods.
    [[nodiscard]] float fading(int one, int other) const {
        if (hours_[one].empty() || hours_[other].empty())
            return 1;
        const double gap = std::max({hours_[one][0] - hours_[other][2], hours_[other][0] - hours_[one][2], 0.0});
        return static_cast<float>(std::exp(-gap / hoursOfForgetting));
    }

    /// The weights were fitted on pairs of topics from the tables of the benchmark. Those against distant places and
    /// other disasters are raised, since those tables have few events that coincide.
    [[nodiscard]] double logOdds(int one, int other, float cosine) const {
        const double apart = timeApart(one, other);
        const double hazard = std::sqrt(std::min(1.0F, std::max(hazards_.totals[one], hazards_.totals[other])));
        const double spotsAlike = nearness(one, other) / (std::sqrt(ownNearness_[one] * ownNearness_[other]) + 1e-9);
        const auto smaller = static_cast<double>(std::min(groups_[one].size(), groups_[other].size()));
        return 7.17 + 2.68 * std::log(cosine + 0.02) + 2.36 * std::sqrt(names_.cosine(one, other)) +
               2.06 * names_.overlap(one, other) - 4.86 * words_.overlap(one, other) - (1.61 - 1.14 * hazard) * apart -
               2.01 * countries_.evidence(one, other) * (1 - countries_.cosine(one, other)) -
               3.5 * spots_.evidence(one, other) * (1 - spotsAlike) +
               1.53 * places_.evidence(one, other) * places_.cosine(one, other) +
               hazards_.evidence(one, other) * std::lerp(-3.0, 1.39, hazards_.cosine(one, other)) -
               0.46 * std::log(smaller);
    }

private:
    using Spot = std::pair<float, Eigen::Vector3f>;

    /// Between their middles, in lengths of the shorter one, on a scale of logarithms.
    [[nodiscard]] double timeApart(int one, int other) const {
        constexpr double usual = 1.2;
        const std::vector<double>& first = hours_[one];
        const std::vector<double>& second = hours_[other];
        if (first.empty() || second.empty())
            return usual;
        return std::log1p(std::abs(first[1] - second[1]) / (1 + std::min(first[2] - first[0], second[2] - second[0])));
    }

    [[nodiscard]] double nearness(int one, int other) const {
        constexpr float reach = 700.0F / 6371; // Kilometres, over the Earth's radius.
        double sum = 0;
        for (const auto& [share, at] : chiefSpots_[one])
            for (const auto& [otherShare, otherAt] : chiefSpots_[other])
                sum += share * otherShare * std::exp(-(at - otherAt).norm() / reach);
        return sum;
    }

    const PostGroups& groups_;
    Shares words_, names_, hazards_, places_, countries_, spots_;
    std::vector<std::vector<double>> hours_;
    std::vector<std::vector<Spot>> chiefSpots_;
    std::vector<double> ownNearness_;
};

} // namespace

SparseMatrix membersOf(const Posts& posts, const PostGroups& groups, bool shrinks) {
    SparseRows rows;
    for (const std::vector<int>& group : groups) {
        for (const int post : group)
            rows.add(post, shrinks ? 1 / static_cast<float>(group.size() + 2) : 1);
        rows.endRow();
    }
    return rows.finish(posts.size());
}

std::vector<double> hoursOf(const Posts& posts, const std::vector<int>& group, std::initializer_list<double> shares) {
    std::vector<double> times;
    for (const int post : group)
        if (const std::optional<double>& time = posts.times[post])
            times.push_back(*time / 3600);
    std::ranges::sort(times);
    std::vector<double> hours;
    for (const double share : shares)
        if (!times.empty())
            hours.push_back(times[std::lround(share * static_cast<double>(times.size() - 1))]);
    return hours;
}

SparseMatrix chancesOfSameEvent(const Posts& posts, const PostGroups& groups, double lean, const Job& job) {
    const Profiles profiles(posts, groups, membersOf(posts, groups, true));
    SparseMatrix sums = membersOf(posts, groups, false) * posts.features;
    sums.coeffs() = sums.coeffs().pow(damping);
    makeRowsUnitLength(sums);
    const Job quiet{{}, job.stop};
    SparseMatrix chances = nearestNeighbours(sums, {400, 200, std::bind_front(&Profiles::fading, &profiles)}, quiet);
    forEachStretch(groups.size(), 16, quiet, {}, [&](size_t first, size_t end) {
        for (auto group = static_cast<int>(first); std::cmp_less(group, end); ++group) {
            for (SparseMatrix::InnerIterator pair(chances, group); pair; ++pair) {
                const float fading = profiles.fading(group, pair.index());
                pair.valueRef() =
                    fading / static_cast<float>(
                                 1 + std::exp(-lean - profiles.logOdds(group, pair.index(), pair.value() / fading)));
            }
        }
    });
    return chances;
}

} // namespace mps
