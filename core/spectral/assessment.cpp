#include "core/spectral/assessment.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>
#include <queue>
#include <ranges>

namespace mps {
namespace {

constexpr size_t leadingEigenvalues = 10;
constexpr double usefulEnergy = 0.95;
constexpr double componentsPerNodeOfWhole = 0.01;
constexpr double largestShareOfWhole = 0.5;

/// Cumulative. What is within rounding of eigenvalue 1 has none.
std::vector<double> energyOf(const std::vector<double>& eigenvalues) {
    std::vector<double> energy;
    for (const double value : eigenvalues)
        if (value < 1 - 1e-6)
            energy.push_back((energy.empty() ? 0 : energy.back()) + (1 - value) * (1 - value));
    return energy;
}

} // namespace

Assessment Assessment::of(std::string name, const Spectrum& spectrum) {
    return {std::move(name),
            static_cast<int>(spectrum.vectors.rows()),
            static_cast<int>(spectrum.components.size()),
            static_cast<int>(spectrum.components.front().size()),
            spectrum.values,
            spectrum.hasConverged};
}

double Assessment::curvature() const {
    const std::vector<double> energy = energyOf(eigenvalues);
    return energy.empty() ? 0 : energy[std::min(leadingEigenvalues, energy.size()) - 1] / energy.back();
}

int Assessment::usefulDimensions() const {
    const std::vector<double> energy = energyOf(eigenvalues);
    return energy.empty()
               ? 0
               : static_cast<int>(std::ranges::lower_bound(energy, usefulEnergy * energy.back()) - energy.begin()) + 1;
}

bool Assessment::isWhole() const {
    return fpp <= 1 + componentsPerNodeOfWhole * nodes && largest >= largestShareOfWhole * nodes;
}

bool ranksAbove(const Assessment& one, const Assessment& other) {
    const auto key = [](const Assessment& own) {
        return std::tuple(own.isWhole() ? 0 : own.fpp, -own.curvature(), own.fpp);
    };
    return key(one) < key(other);
}

std::string reasonFor(const std::vector<Assessment>& ranking, size_t place) {
    const Assessment& own = ranking[place];
    if (!own.hasConverged)
        return Text::tr("The eigensolver did not converge, so its curvature and its rank may be wrong.");
    if (own.fpp == own.nodes)
        return Text::tr("It joins no two nodes.");
    if (own.usefulDimensions() == 0)
        return Text::tr("It has no eigenvalue between 0 and 1, so it offers only its components: {0}.").with(own.fpp);
    const double reach = std::floor(100.0 * own.largest / own.nodes);
    if (!own.isWhole())
        return Text::tr("It falls into {0} components, and the largest has {1} of the {2} nodes.")
            .with(own.fpp, own.largest, own.nodes);
    if (place == 0)
        return Text::tr("It joins {0:.0f}% of the nodes, and has the highest curvature of those that are whole.")
            .with(reach);
    return Text::tr("It joins {0:.0f}% of the nodes, but its energy is no more concentrated than that of {1}.")
        .with(reach, ranking[place - 1].name);
}

// Cutting a set along one projection's components can disconnect it in the other, so sets are cut until one holds.
std::vector<int> largestCommonComponent(const Projection& one, const Projection& other, const Job& job) {
    const auto isSmaller = [](const std::vector<int>& a, const std::vector<int>& b) { return a.size() < b.size(); };
    std::priority_queue<std::vector<int>, NodeGroups, decltype(isSmaller)> open(isSmaller);
    std::vector<int> all(one.size());
    std::iota(all.begin(), all.end(), 0);
    open.push(std::move(all));
    while (true) {
        job.throwIfStopped();
        std::vector<int> nodes = open.top();
        open.pop();
        NodeGroups parts = one.among(nodes).components();
        if (parts.size() == 1)
            parts = other.among(nodes).components();
        if (parts.size() == 1)
            return nodes;
        for (std::vector<int>& part : parts) {
            for (int& node : part)
                node = nodes[node];
            open.push(std::move(part));
        }
    }
}

} // namespace mps
