#pragma once

#include "core/lts/ranked_path.h"
#include "core/settings/lts_settings.h"

#include <functional>
#include <vector>

namespace mps {

/// The paths in use, and the weight of each one's encoding.
struct PathMix {
    std::vector<int> paths;
    std::vector<double> weights;
};

/// Equations 14 and 15. All zeros count as all equal.
std::vector<double> normalise(std::vector<double> values, Normalisation normalisation);

/// Equation 13, μ ← γμ + accuracy, where a path that was not sampled has accuracy 0. Not yet normalised.
std::vector<double> addAccuracy(std::vector<double> importance, double gamma, const std::vector<int>& sampled,
                                const std::vector<double>& accuracy);

/// Equation 4: weights are softmax(μ) over the paths in use.
PathMix mixByImportance(const std::vector<int>& paths, const std::vector<double>& importance);

/// The numbers of the `count` greatest values, greatest first. Ties go to the earlier, hence shorter, path.
std::vector<int> topPaths(const std::vector<double>& importance, int count);

/// Every candidate, best first. `areTied` says whether a path cannot be told from a better one.
std::vector<RankedPath> rankByImportance(const std::vector<double>& importance, const std::vector<int>& selected,
                                         const std::function<bool(int better, int path)>& areTied);

/// The others keep their weights.
PathMix without(PathMix mix, int path);

} // namespace mps
