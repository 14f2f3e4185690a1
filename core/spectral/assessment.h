#pragma once

#include "core/spectral/spectrum.h"

#include <string>

namespace mps {

/// What a spectrum says of a meta-graph.
struct Assessment {
    std::string name;
    int nodes = 0;
    int fpp = 0;                     ///< The first positive point: the number of components.
    int largest = 0;                 ///< Nodes in the largest component.
    std::vector<double> eigenvalues; ///< The smallest positive ones, ascending.
    bool hasConverged = true;

    static Assessment of(std::string name, const Spectrum& spectrum);

    /// The share of the energy, Σ max(1 − λ, 0)², that the first ten eigenvalues hold. 0 where there is none.
    [[nodiscard]] double curvature() const;
    /// The fewest eigenvalues that hold 95% of that energy.
    [[nodiscard]] int usefulDimensions() const;
    /// Whether it leaves so little apart that its FPP counts as the earliest.
    [[nodiscard]] bool isWhole() const;
    bool operator==(const Assessment&) const = default;
};

/// Whole meta-graphs come first, by curvature, and then the others, by FPP.
bool ranksAbove(const Assessment& one, const Assessment& other);
/// One line on why the meta-graph at this place of a ranking stands there.
std::string reasonFor(const std::vector<Assessment>& ranking, size_t place);

/// LC3: the largest set of nodes that is connected in both projections, ascending.
std::vector<int> largestCommonComponent(const Projection& one, const Projection& other, const Job& job);

} // namespace mps
