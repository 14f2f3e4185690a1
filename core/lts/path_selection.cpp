#include "core/lts/path_selection.h"

#include "core/lts/importance.h"

#include <algorithm>
#include <limits>

namespace mps {
namespace {

/// Each round tries every path of the pool.
constexpr int poolAtLeast = 48;

} // namespace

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
    std::erase_if(usable, [&](int path) { return task.barsTime && std::ranges::binary_search(task.timePaths, path); });
    return withPinned(task, usable.empty() ? all : usable, count);
}

std::vector<int> selectGreedily(const TrainingTask& task, const std::vector<double>& importance,
                                const std::function<double(const std::vector<int>&)>& lossOf) {
    const int most = task.settings.sampledPaths;
    std::vector<int> chosen = task.pinned;
    std::vector<int> pool = topUsablePaths(task, importance, std::max(poolAtLeast, 2 * most));
    pool.erase(pool.begin(), pool.begin() + std::ssize(chosen));
    double least = chosen.empty() ? std::numeric_limits<double>::infinity() : lossOf(chosen);
    while (std::ssize(chosen) < most && !pool.empty()) {
        std::vector<double> losses;
        for (const int path : pool) {
            chosen.push_back(path);
            losses.push_back(lossOf(chosen));
            chosen.pop_back();
        }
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
