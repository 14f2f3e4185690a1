#include "core/lts/sampler.h"

#include "core/lts/importance.h"

#include <algorithm>

namespace mps {
namespace {

/// Each path gets an exponential waiting time with its weight as the rate; the order of arrival is that of
/// successive draws in proportion to weight. Paths of no weight come last, in uniform order.
std::vector<int> drawInProportion(const std::vector<double>& weights, int count, Random& random) {
    std::vector<double> earliness;
    earliness.reserve(weights.size());
    for (const double weight : weights)
        earliness.push_back(std::log1p(-random.uniform()) / std::max(weight, 1e-200));
    return topPaths(earliness, count);
}

/// Ties fall at random: all paths start equal, and the first in the list deserve no head start.
std::vector<int> drawBest(const std::vector<double>& importance, int count, Random& random) {
    std::vector<int> order = topPaths(importance, static_cast<int>(importance.size()));
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater<>(), [&](int path) { return importance[path]; });
    order.resize(std::min<size_t>(count, order.size()));
    return order;
}

} // namespace

bool usesEpsilon(Sampler sampler) {
    return sampler != Sampler::Random && sampler != Sampler::Multinomial;
}

Draw samplePaths(Sampler sampler, const std::vector<double>& importance, int count, double epsilon, Random& random) {
    const bool explores = usesEpsilon(sampler) ? random.chance(epsilon) : sampler == Sampler::Random;
    if (!explores) {
        const bool takesBest = sampler == Sampler::Greedy || sampler == Sampler::DecayedGreedy;
        return {takesBest ? drawBest(importance, count, random) : drawInProportion(importance, count, random), false};
    }
    std::vector<double> weights(importance.size(), 1);
    if (sampler == Sampler::EncouragedGreedy)
        std::ranges::transform(importance, weights.begin(), [](double value) { return 1 - value; });
    return {drawInProportion(weights, count, random), true};
}

EpsilonSchedule EpsilonSchedule::of(const LtsSettings& settings) {
    return {settings.epsilon, settings.sampler == Sampler::Greedy ? 1 : settings.beta, 0};
}

} // namespace mps
