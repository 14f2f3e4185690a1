#include "core/evaluation/scalar_metrics.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>

namespace mps {
namespace {

using Numbers = Eigen::ArrayXd;

/// From 0. Equal values share the mean of their ranks.
Numbers ranksOf(std::span<const double> values) {
    std::vector<std::pair<double, int>> order;
    order.reserve(values.size());
    for (const double value : values)
        order.emplace_back(value, static_cast<int>(order.size()));
    std::ranges::sort(order);
    Numbers ranks(values.size());
    for (size_t first = 0, end = 0; first < order.size(); first = end) {
        for (end = first + 1; end < order.size() && order[end].first == order[first].first;)
            ++end;
        for (size_t place = first; place < end; ++place)
            ranks[order[place].second] = static_cast<double>(first + end - 1) / 2;
    }
    return ranks;
}

double correlationOf(Numbers one, Numbers other) {
    one -= one.mean();
    other -= other.mean();
    const double scale = std::sqrt(one.square().sum() * other.square().sum());
    return scale > 0 ? (one * other).sum() / scale : 0;
}

double marginOfMean(const Numbers& values) {
    const auto count = static_cast<double>(values.size());
    return z95 * std::sqrt((values - values.mean()).square().sum() / std::max(count - 1, 1.0) / count);
}

/// For values from 0 to 1. A few that agree by chance do not make it a point.
Interval intervalOfMeanShare(const Numbers& shares) {
    const double margin = std::hypot(marginOfMean(shares), 1 / static_cast<double>(shares.size()));
    return {std::max(shares.mean() - margin, 0.0), std::min(shares.mean() + margin, 1.0)};
}

} // namespace

MeasuredScores measureValues(std::span<const double> truth, std::span<const double> predicted) {
    const Eigen::Map<const Numbers> real(truth.data(), std::ssize(truth));
    const Numbers errors = real - Eigen::Map<const Numbers>(predicted.data(), std::ssize(predicted));
    const Numbers spreads = (real - real.mean()).square();
    const double left = spreads.mean() > 0 ? errors.square().mean() / spreads.mean() : 1;
    // The delta method, on the logarithm of the share that is left.
    const double factor =
        left > 0 && spreads.mean() > 0
            ? std::exp(marginOfMean(errors.square() / errors.square().mean() - spreads / spreads.mean()))
            : 1;
    // Fisher's transform, with the variance that it has for ranks.
    const double rho = correlationOf(ranksOf(truth), ranksOf(predicted));
    const double middle = std::atanh(std::clamp(rho, -1 + 1e-9, 1 - 1e-9));
    const double margin = z95 * std::sqrt((1 + rho * rho / 2) / std::max(static_cast<double>(truth.size()) - 3, 0.01));
    return {{1 - left, rho},
            {1 - left * factor, 1 - left / factor},
            {std::tanh(middle - margin), std::tanh(middle + margin)},
            static_cast<int>(truth.size()),
            {std::sqrt(errors.square().mean()), errors.abs().mean()}};
}

double rocAuc(std::span<const double> scores, const std::vector<bool>& isLink) {
    const Numbers ranks = ranksOf(scores);
    double links = 0;
    double beaten = 0;
    for (int pair = 0; pair < ranks.size(); ++pair)
        beaten += isLink[pair] ? ranks[pair] - links++ : 0;
    const double comparisons = links * (static_cast<double>(scores.size()) - links);
    return comparisons > 0 ? beaten / comparisons : 0.5;
}

MeasuredScores measureLinks(std::span<const double> scores) {
    constexpr size_t group = rivalsOfLink + 1;
    const auto count = static_cast<int>(scores.size() / group);
    std::vector<double> rivals;
    for (size_t pair = 0; pair < scores.size(); ++pair)
        if (pair % group != 0)
            rivals.push_back(scores[pair]);
    std::ranges::sort(rivals);

    Numbers beaten(count);
    Numbers reciprocal = Numbers::Zero(count);
    std::vector<double> hits(2);
    for (int link = 0; link < count; ++link) {
        const double own = scores[link * group];
        const auto [low, high] = std::ranges::equal_range(rivals, own);
        beaten[link] = static_cast<double>((low - rivals.begin()) + (high - rivals.begin())) / 2 /
                       static_cast<double>(rivals.size());
        const std::span others = scores.subspan(link * group + 1, rivalsOfLink);
        const auto above = std::ranges::count_if(others, [own](double other) { return other > own; });
        const auto ranks = 1 + std::ranges::count(others, own);
        const double chance = 1 / static_cast<double>(ranks);
        for (auto rank = above + 1; rank <= above + ranks; ++rank) {
            reciprocal[link] += chance / static_cast<double>(rank);
            hits[0] += rank <= 1 ? chance / count : 0;
            hits[1] += rank <= 10 ? chance / count : 0;
        }
    }
    return {
        {beaten.mean(), reciprocal.mean()}, intervalOfMeanShare(beaten), intervalOfMeanShare(reciprocal), count, hits};
}

} // namespace mps
