#pragma once

#include "core/base/random.h"
#include "core/settings/lts_settings.h"

#include <vector>

namespace mps {

struct Draw {
    std::vector<int> paths; ///< Distinct, in the order drawn.
    bool explored = false;
};

/// Draws min(count, M) paths without replacement. One draw of α decides: the sampler explores where α < ε.
Draw samplePaths(Sampler sampler, const std::vector<double>& importance, int count, double epsilon, Random& random);

bool usesEpsilon(Sampler sampler);

/// Equation 8: εₜ = ε₀βᵗ. Setting ε in mid-run starts the decay again from there.
struct EpsilonSchedule {
    double start = 0;
    double beta = 1;
    int startEpoch = 0;

    static EpsilonSchedule of(const LtsSettings& settings);
    [[nodiscard]] double at(int epoch) const { return start * std::pow(beta, epoch - startEpoch); }
};

} // namespace mps
