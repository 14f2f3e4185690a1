#include "core/spectral/spectrum.h"

#include "core/spectral/lanczos.h"

#include <map>

namespace mps {
namespace {

/// Once larger components have filled the spectrum, another seldom adds more than this.
constexpr int fewPairs = 6;

/// The smallest eigenvalues offered so far.
class Collector {
public:
    explicit Collector(size_t count) : count_(count) {}

    [[nodiscard]] bool isFull() const { return pairs_.size() == count_; }
    [[nodiscard]] bool wants(double value) const { return !isFull() || value < pairs_.rbegin()->first; }

    void add(double value, Entries vector) {
        pairs_.emplace(value, std::move(vector));
        if (pairs_.size() > count_)
            pairs_.erase(std::prev(pairs_.end()));
    }

    void fill(Spectrum& spectrum, int nodeCount) const {
        spectrum.vectors.setZero(nodeCount, std::ssize(pairs_));
        for (const auto& [value, vector] : pairs_) {
            for (const auto& [node, entry] : vector)
                spectrum.vectors(node, std::ssize(spectrum.values)) = static_cast<float>(entry);
            // Its sign is the solver's whim, and would steer the training of a combiner.
            auto column = spectrum.vectors.col(std::ssize(spectrum.values));
            column *= column.maxCoeff() < -column.minCoeff() ? -1 : 1;
            spectrum.values.push_back(value);
        }
    }

private:
    size_t count_;
    std::multimap<double, Entries> pairs_;
};

/// Helmert's contrasts: each twin against the mean of those before it.
void addDifferences(const std::vector<int>& twins, double value, Collector& collector) {
    for (int later = 1; later < std::ssize(twins) && collector.wants(value); ++later) {
        const double scale = 1 / std::sqrt(later * (later + 1.0));
        Entries vector{{twins[later], -later * scale}};
        for (int earlier = 0; earlier < later; ++earlier)
            vector.emplace_back(twins[earlier], scale);
        collector.add(value, std::move(vector));
    }
}

std::vector<int> firstsOf(const NodeGroups& groups) {
    std::vector<int> firsts;
    std::ranges::transform(groups, std::back_inserter(firsts),
                           [](const std::vector<int>& group) { return group.front(); });
    return firsts;
}

/// Returns whether it converged.
bool addComponent(const Projection& projection, const NodeGroups& twins, const SpectrumSettings& settings,
                  Collector& collector, const Job& job) {
    Eigen::ArrayXd sizes(twins.size());
    std::ranges::transform(twins, sizes.begin(),
                           [](const std::vector<int>& group) { return static_cast<double>(group.size()); });
    const Projection part = projection.among(firstsOf(twins));
    const Eigen::ArrayXd degrees = (part.walk(sizes) - part.diagonal()).array().max(1e-14 * part.diagonal().array());
    const Eigen::ArrayXd scale = (sizes / degrees).sqrt();
    const Eigen::ArrayXd loops = part.diagonal().array() / degrees;
    const SymmetricOperator normalised = [&](const Eigen::VectorXd& values) -> Eigen::VectorXd {
        return scale * part.walk(scale * values.array()).array() - loops * values.array();
    };
    const auto solve = [&](int count) {
        return greatestEigenpairs(normalised, (sizes * degrees).sqrt().matrix().normalized(), count, settings.restarts,
                                  job);
    };
    const bool triesFew = collector.isFull() && settings.count > fewPairs;
    Eigenpairs found = solve(triesFew ? fewPairs : settings.count);
    if (triesFew &&
        (!found.hasConverged || (found.values.size() == fewPairs && collector.wants(1 - found.values.minCoeff()))))
        found = solve(settings.count);
    for (Eigen::Index pair = 0; pair < found.values.size() && collector.wants(1 - found.values[pair]); ++pair) {
        Entries vector;
        for (int group = 0; group < std::ssize(twins); ++group)
            for (const int node : twins[group])
                vector.emplace_back(node, found.vectors(group, pair) / std::sqrt(sizes[group]));
        collector.add(1 - found.values[pair], std::move(vector));
    }
    for (int group = 0; group < std::ssize(twins); ++group)
        addDifferences(twins[group], 1 + loops[group], collector);
    return found.hasConverged;
}

} // namespace

Spectrum spectrumOf(const Projection& projection, const SpectrumSettings& settings, const Job& job) {
    Spectrum spectrum{projection.components()};
    const std::vector<int> classOf = projection.twinClasses();
    std::vector<int> groupOf(projection.size(), -1);
    Collector collector(settings.count);
    for (const std::vector<int>& component : spectrum.components) {
        if (component.size() < 2)
            break;
        NodeGroups twins;
        for (const int node : component) {
            int& group = groupOf[classOf[node]];
            if (group < 0) {
                group = static_cast<int>(twins.size());
                twins.emplace_back();
            }
            twins[group].push_back(node);
        }
        spectrum.hasConverged &= addComponent(projection, twins, settings, collector, job);
    }
    collector.fill(spectrum, projection.size());
    return spectrum;
}

} // namespace mps
