#include "core/lts/path_selection.h"

#include "core/lts/importance.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace mps {
namespace {

/// Each round tries every path of the pool.
constexpr int poolAtLeast = 48;

} // namespace

bool takesTime(const TrainingTask& task, int candidate) {
    return std::ranges::any_of(
        task.timeRelations, [&](int relation) { return std::ranges::count(task.candidates[candidate], relation) > 0; });
}

bool isBanned(const TrainingTask& task, int candidate) {
    return std::ranges::count(task.banned, candidate) > 0;
}

bool isUsable(const TrainingTask& task, int candidate) {
    return !isBanned(task, candidate) && !(task.excludesTime && takesTime(task, candidate));
}

std::vector<int> withPinned(const TrainingTask& task, const std::vector<int>& paths, int count) {
    std::vector<int> chosen = task.pinned;
    for (const int path : paths)
        if (std::ssize(chosen) < count && std::ranges::count(task.pinned, path) == 0)
            chosen.push_back(path);
    return chosen;
}

std::vector<int> topUsablePaths(const TrainingTask& task, const std::vector<double>& importance, int count) {
    const std::vector<int> all = topPaths(importance, static_cast<int>(importance.size()));
    std::vector<int> usable = all;
    std::erase_if(usable, [&](int path) { return !isUsable(task, path); });
    return withPinned(task, usable.empty() ? all : usable, count);
}

MixForecast withTopPaths(const TrainingTask& task, MixForecast forecast) {
    forecast.certain = task.pinned;
    const auto pinned = static_cast<int>(task.pinned.size());
    const int places = std::max(task.settings.sampledPaths - pinned, 0);
    const std::vector<int> usable = topUsablePaths(task, forecast.bases, static_cast<int>(forecast.bases.size()));
    int untried = 0;
    for (const int path : usable | std::views::drop(pinned))
        if (std::ranges::count(forecast.tried, path) > 0 || untried++ < places)
            forecast.contenders.push_back(path);
    std::ranges::sort(forecast.contenders);
    forecast.places = std::min(places, static_cast<int>(forecast.contenders.size()));
    return forecast;
}

std::vector<int> selectGreedily(const TrainingTask& task, const std::vector<double>& importance,
                                const LossesOfSets& lossesOf) {
    const int most = task.settings.sampledPaths;
    std::vector<int> chosen = task.pinned;
    std::vector<int> pool = topUsablePaths(task, importance, std::max(poolAtLeast, 2 * most));
    pool.erase(pool.begin(), pool.begin() + std::ssize(chosen));
    double least = chosen.empty() ? std::numeric_limits<double>::infinity() : lossesOf({chosen}).front();
    while (std::ssize(chosen) < most && !pool.empty()) {
        std::vector<std::vector<int>> sets(pool.size(), chosen);
        for (size_t i = 0; i < pool.size(); ++i)
            sets[i].push_back(pool[i]);
        const std::vector<double> losses = lossesOf(sets);
        const auto best = std::ranges::min_element(losses);
        if (!chosen.empty() && *best >= least)
            break;
        least = *best;
        const auto place = pool.begin() + (best - losses.begin());
        chosen.push_back(*place);
        pool.erase(place);
    }
    return chosen;
}

} // namespace mps
