#include "core/lts/search/path_tree.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace mps {
namespace {

/// What the schema is worth looking into before anything is known, as a share of the loss.
constexpr double promiseOfRoot = 0.02;
/// A path that has settled much must not draw all trials away from a faint lead elsewhere.
constexpr double meritAtMost = 0.1;
constexpr size_t forkedPathsAtMost = 10;
constexpr size_t hopsOfBranchAtMost = 4;

MetaPath parentOf(const MetaPath& path) {
    return {path.begin(), path.end() - 1};
}

} // namespace

size_t sizeOf(const Stage& branches) {
    return std::ranges::distance(branches | std::views::join);
}

PathTree::PathTree(const Schema& schema) : schema_(schema), steps_(schema.types.size()) {
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
        if (!schema.relations[relation].isDerived)
            steps_[schema.relations[relation].source].push_back(relation);
}

const PathEvidence* PathTree::find(const MetaPath& path) const {
    const auto found = nodes.find({path});
    return found == nodes.end() ? nullptr : &found->second;
}

const std::vector<int>& PathTree::stepsFrom(const MetaPath& path) const {
    return steps_[endType(schema_, path)];
}

void PathTree::fade(double gamma) {
    for (PathEvidence& evidence : nodes | std::views::values)
        evidence.weight *= gamma;
}

// A path that does better than its parent is on the way to something, even while others say the same.
double PathTree::meritOf(const Stage& branches, const PathEvidence& evidence) const {
    const MetaPath& path = branches.front();
    const PathEvidence* parent = branches.size() > 1 || path.empty() ? nullptr : find(parentOf(path));
    const double rise = parent ? std::max(evidence.alone - parent->alone, 0.0) : 0;
    return std::min(evidence.weight, 1.0) * std::min(evidence.gain + rise / 4 + evidence.alone / 50, meritAtMost);
}

// A share of its parent's promise carries the search over a step that shows nothing by itself.
double PathTree::promiseOf(const MetaPath& path) const {
    const PathEvidence* own = find(path);
    const double merit = own ? meritOf({path}, *own) : 0;
    if (path.empty())
        return merit + promiseOfRoot;
    const MetaPath parent = parentOf(path);
    return merit + promiseOf(parent) / static_cast<double>(std::max<size_t>(stepsFrom(parent).size(), 2));
}

/// That a random walk over the schema takes this path.
double PathTree::chanceOf(const MetaPath& path) const {
    double chance = 1;
    for (const int relation : path)
        chance /= static_cast<double>(std::max<size_t>(steps_[schema_.relations[relation].source].size(), 2));
    return chance;
}

/// By relation: the mean merit of the remembered paths that take it.
std::vector<double> PathTree::meritsOfSteps() const {
    std::vector<double> merits(schema_.relations.size());
    std::vector<double> counts(merits.size(), 1);
    for (const auto& [branches, evidence] : nodes) {
        const double merit = meritOf(branches, evidence);
        for (const int relation : branches | std::views::join) {
            merits[relation] += merit;
            counts[relation] += std::min(evidence.weight, 1.0);
        }
    }
    std::ranges::transform(merits, counts, merits.begin(), std::divides<>());
    return merits;
}

std::vector<PathTree::Prospect> PathTree::remembered() const {
    std::vector<Prospect> prospects;
    for (const auto& [branches, evidence] : nodes)
        if (evidence.candidate >= 0 && !evidence.isForgotten())
            prospects.push_back({branches, meritOf(branches, evidence)});
    return prospects;
}

std::vector<PathTree::Prospect> PathTree::untriedPaths(int hops) const {
    const std::vector<double> ofSteps = meritsOfSteps();
    std::vector<Prospect> prospects;
    for (const auto& [branches, evidence] : nodes) {
        const MetaPath& path = branches.front();
        if (branches.size() > 1)
            continue;
        if (evidence.candidate >= 0 && evidence.isForgotten())
            prospects.push_back({branches, promiseOf(path.empty() ? path : parentOf(path))});
        if (evidence.isDeadEnd || std::ssize(path) >= hops || (!path.empty() && schema_.relations[path[0]].isDerived))
            continue;
        const double promise = promiseOf(path);
        const double chance = chanceOf(path);
        for (const int relation : stepsFrom(path)) {
            MetaPath longer = path;
            longer.push_back(relation);
            if (!find(longer))
                prospects.push_back({{std::move(longer)}, promise + chance * ofSteps[relation]});
        }
    }
    return prospects;
}

std::vector<PathTree::Prospect> PathTree::untriedForks() const {
    std::vector<Prospect> closed;
    for (const auto& [branches, evidence] : nodes) {
        const MetaPath& path = branches.front();
        if (branches.size() == 1 && evidence.candidate >= 0 && !path.empty() && path.size() <= hopsOfBranchAtMost &&
            endType(schema_, path) == schema_.target && !schema_.relations[path.front()].isDerived)
            closed.push_back({branches, promiseOf(path) / std::max(std::pow(path.size(), 2) / 4, 1.0)});
    }
    std::ranges::stable_sort(closed, std::greater<>(), &Prospect::promise);
    closed.resize(std::min(closed.size(), forkedPathsAtMost));
    std::vector<Prospect> forks;
    for (auto one = closed.begin(); one != closed.end(); ++one) {
        // Twice the same branch passes through two different nodes, which only one of two hops can say.
        for (auto other = one + (one->branches.front().size() == 2 ? 0 : 1); other != closed.end(); ++other) {
            Stage fork{one->branches.front(), other->branches.front()};
            std::ranges::sort(fork);
            if (!nodes.contains(fork))
                forks.push_back({fork, std::sqrt(one->promise * other->promise)});
        }
    }
    return forks;
}

bool PathTree::repeatsShorter(const Stage& branches, const std::array<float, 8>& signature) const {
    const auto isNear = [](float one, float other) { return std::abs(one - other) < 0.005F; };
    return std::ranges::any_of(nodes, [&](const auto& node) {
        const auto& [others, evidence] = node;
        return others != branches && !evidence.isDeadEnd && sizeOf(others) <= sizeOf(branches) &&
               endType(schema_, others.front()) == endType(schema_, branches.front()) &&
               std::ranges::equal(evidence.signature, signature, isNear);
    });
}

void PathTree::leadOn(MetaPath& path, int type, Random& random) const {
    const auto unreached = static_cast<int>(steps_.size());
    std::vector distances(steps_.size(), unreached);
    distances[type] = 0;
    for (int round = 1; round < unreached; ++round)
        for (const int relation : steps_ | std::views::join)
            distances[schema_.relations[relation].source] = std::min(distances[schema_.relations[relation].source],
                                                                     distances[schema_.relations[relation].target] + 1);
    for (int left = distances[endType(schema_, path)]; left > 0 && left < unreached; --left) {
        std::vector<int> nearer = stepsFrom(path);
        std::erase_if(nearer, [&](int relation) { return distances[schema_.relations[relation].target] >= left; });
        path.push_back(nearer[random.below(nearer.size())]);
    }
}

MetaPath PathTree::uniformPath(int hops, Random& random) const {
    // How many paths of up to so many hops start at each type.
    std::vector counts(hops + 1, std::vector<double>(steps_.size(), 1));
    for (int left = 1; left <= hops; ++left)
        for (size_t type = 0; type < steps_.size(); ++type)
            for (const int relation : steps_[type])
                counts[left][type] += counts[left - 1][schema_.relations[relation].target];
    MetaPath path;
    for (int left = hops; left > 0 && std::ssize(path) == hops - left; --left) {
        double draw = random.uniform() * counts[left][endType(schema_, path)];
        for (const int relation : stepsFrom(path)) {
            draw -= counts[left - 1][schema_.relations[relation].target];
            if (draw < 0) {
                path.push_back(relation);
                break;
            }
        }
    }
    return path;
}

Archive PathTree::toArchive() const {
    std::vector<Stage> stages;
    std::vector<std::vector<double>> values;
    for (const auto& [branches, own] : nodes) {
        stages.push_back(branches);
        values.push_back({static_cast<double>(own.candidate), own.isDeadEnd ? 1.0 : 0.0, own.weight, own.gain,
                          own.alone, own.accuracy});
        values.back().insert(values.back().end(), own.signature.begin(), own.signature.end());
    }
    Archive archive;
    archive.put("nodes", flattened(stages));
    archive.putLists("evidence", values);
    return archive;
}

void PathTree::restore(const Archive& archive) {
    const std::vector<Stage> stages = stagesOf(archive.get<int>("nodes"));
    const auto values = archive.lists<std::vector<double>>("evidence");
    Archive::require(stages.size() == values.size(), "evidence");
    nodes.clear();
    for (size_t node = 0; node < stages.size(); ++node) {
        const std::vector<double>& own = values[node];
        Archive::require(own.size() == 6 + PathEvidence().signature.size(), "evidence");
        PathEvidence& evidence =
            nodes[stages[node]] = {static_cast<int>(own[0]), own[1] != 0, own[2], own[3], own[4], own[5]};
        std::copy(own.begin() + 6, own.end(), evidence.signature.begin());
    }
}

} // namespace mps
