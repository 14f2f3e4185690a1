#include "core/inspection/graph_inspection.h"

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace mps {
namespace {

int linksOf(const SparseMatrix& links, int node) {
    return links.outerIndexPtr()[node + 1] - links.outerIndexPtr()[node];
}

std::span<const int> neighboursOf(const SparseMatrix& links, int node) {
    return {links.innerIndexPtr() + links.outerIndexPtr()[node], static_cast<size_t>(linksOf(links, node))};
}

std::vector<int> relationsFrom(const Schema& schema, int type) {
    std::vector<int> relations;
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
        if (schema.relations[relation].source == type)
            relations.push_back(relation);
    return relations;
}

int degreeOf(const Graph& graph, const std::vector<int>& relations, int node) {
    int degree = 0;
    for (const int relation : relations)
        degree += linksOf(graph.adjacency(relation), node);
    return degree;
}

/// Two of the nodes at which a walk can end, which is enough to tell whether it can end anywhere but at its start.
struct Ends {
    int first = -1;
    int second = -1;

    void add(int node) {
        if (first < 0)
            first = node;
        else if (second < 0 && node != first)
            second = node;
    }
    [[nodiscard]] bool hasOtherThan(int node) const { return second >= 0 || (first >= 0 && first != node); }
};

/// For each hop, by the nodes before it.
std::vector<std::vector<Ends>> endsAlong(const Graph& graph, const MetaPath& path, const Job& job) {
    std::vector<std::vector<Ends>> ends(path.size() + 1);
    for (int node = 0; node < graph.schema().types[endType(graph.schema(), path)].count; ++node)
        ends.back().push_back({node});
    for (size_t hop = path.size(); hop-- > 0;) {
        job.throwIfStopped();
        const SparseMatrix& links = graph.adjacency(path[hop]);
        ends[hop].resize(links.rows());
        for (int node = 0; node < links.rows(); ++node) {
            for (const int next : neighboursOf(links, node)) {
                ends[hop][node].add(ends[hop + 1][next].first);
                ends[hop][node].add(ends[hop + 1][next].second);
                if (ends[hop][node].second >= 0)
                    break;
            }
        }
    }
    return ends;
}

/// Takes one neighbour from each relation in turn, so that a crowded relation does not hide the others.
std::vector<Node> someNeighbours(const Graph& graph, Node node, int count, const std::function<bool(Node)>& isWanted) {
    const std::vector<int> relations = relationsFrom(graph.schema(), node.type);
    std::vector<size_t> next(relations.size());
    std::vector<Node> found;
    for (bool hasMore = true; std::exchange(hasMore, false);) {
        for (size_t i = 0; i < relations.size() && std::ssize(found) < count; ++i) {
            const std::span<const int> all = neighboursOf(graph.adjacency(relations[i]), node.number);
            if (next[i] == all.size())
                continue;
            hasMore = true;
            const Node neighbour{graph.schema().relations[relations[i]].target, all[next[i]++]};
            if (isWanted(neighbour) && std::ranges::count(found, neighbour) == 0)
                found.push_back(neighbour);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

TypeProfile profileType(const Graph& graph, int type, int hubCount) {
    const std::vector<int> relations = relationsFrom(graph.schema(), type);
    const NodeType& own = graph.schema().types[type];
    TypeProfile profile;
    std::vector<std::pair<int, int>> degrees;
    for (int node = 0; node < own.count; ++node) {
        const int degree = degreeOf(graph, relations, node);
        const size_t bin = std::bit_width(static_cast<unsigned>(degree));
        profile.nodesOfDegree.resize(std::max(profile.nodesOfDegree.size(), bin + 1));
        ++profile.nodesOfDegree[bin];
        degrees.emplace_back(node, degree);
    }
    std::ranges::stable_sort(degrees, std::greater<>(), &std::pair<int, int>::second);
    profile.medianDegree = degrees.empty() ? 0 : degrees[degrees.size() / 2].second;
    profile.hubs.assign(degrees.begin(), degrees.begin() + std::min(hubCount, own.count));
    const double values = std::max(static_cast<double>(own.count) * own.featureWidth, 1.0);
    if (const auto* dense = std::get_if<DenseMatrix>(&graph.features(type)))
        profile.featureDensity = static_cast<double>((dense->array() != 0).count()) / values;
    if (const auto* sparse = std::get_if<SparseMatrix>(&graph.features(type)))
        profile.featureDensity = static_cast<double>(sparse->nonZeros()) / values;
    return profile;
}

RelationCoverage coverageOf(const Graph& graph, int relation) {
    const SparseMatrix& links = graph.adjacency(relation);
    std::vector<bool> isReached(links.cols());
    double sources = 0;
    for (int node = 0; node < links.rows(); ++node) {
        sources += linksOf(links, node) > 0 ? 1 : 0;
        for (const int next : neighboursOf(links, node))
            isReached[next] = true;
    }
    if (sources == 0)
        return {};
    return {sources / static_cast<double>(links.rows()),
            static_cast<double>(std::ranges::count(isReached, true)) / static_cast<double>(links.cols()),
            static_cast<double>(links.nonZeros()) / sources};
}

PathProfile profilePath(const Graph& graph, const MetaPath& path, int exampleCount, const Job& job) {
    const Schema& schema = graph.schema();
    const std::vector<std::vector<Ends>> ends = endsAlong(graph, path, job);
    const bool returns = !path.empty() && endType(schema, path) == schema.target;
    std::vector<int> starts;
    for (int node = 0; node < std::ssize(ends.front()); ++node)
        if (ends.front()[node].hasOtherThan(returns ? node : -1))
            starts.push_back(node);
    PathProfile profile{static_cast<double>(starts.size()) / std::max(schema.types[schema.target].count, 1)};

    Random random(0);
    random.shuffle(starts);
    starts.resize(std::min<size_t>(starts.size(), exampleCount));
    for (const int start : starts) {
        std::vector<Node>& walk = profile.examples.emplace_back(1, Node{schema.target, start});
        for (size_t hop = 0; hop < path.size(); ++hop) {
            // A walk that doubles back says little, so it is the last resort.
            std::array<std::vector<Node>, 2> options;
            for (const int next : neighboursOf(graph.adjacency(path[hop]), walk.back().number))
                if (const Node node{schema.relations[path[hop]].target, next};
                    ends[hop + 1][next].hasOtherThan(returns ? start : -1))
                    options[std::ranges::count(walk, node) == 0 ? 0 : 1].push_back(node);
            const std::vector<Node>& best = options[options[0].empty() ? 1 : 0];
            walk.push_back(best[random.below(best.size())]);
        }
    }
    return profile;
}

Neighbourhood neighbourhoodOf(const Graph& graph, Node centre, int neighbourCount, int furtherCount) {
    const Schema& schema = graph.schema();
    Neighbourhood around;
    std::vector<Neighbourhood::Member>& members = around.members;
    const auto add = [&](Node node, int parent) {
        members.push_back({node, parent, degreeOf(graph, relationsFrom(schema, node.type), node.number)});
    };
    const auto isNew = [&](Node node) { return std::ranges::count(members, node, &Neighbourhood::Member::node) == 0; };
    add(centre, -1);
    for (const Node node : someNeighbours(graph, centre, neighbourCount, isNew))
        add(node, 0);
    const auto nearCount = static_cast<int>(members.size());
    for (int parent = 1; parent < nearCount; ++parent)
        for (const Node node : someNeighbours(graph, members[parent].node, furtherCount, isNew))
            add(node, parent);

    for (int from = 0; from < nearCount; ++from) {
        for (int to = from + 1; to < std::ssize(members); ++to) {
            const auto joins = [&](int relation) {
                return schema.relations[relation].target == members[to].node.type &&
                       std::ranges::binary_search(neighboursOf(graph.adjacency(relation), members[from].node.number),
                                                  members[to].node.number);
            };
            if (std::ranges::any_of(relationsFrom(schema, members[from].node.type), joins))
                around.links.emplace_back(from, to);
        }
    }
    around.neighboursLeftOut = nearCount - 1 < neighbourCount ? 0 : members.front().degree - neighbourCount;
    return around;
}

} // namespace mps
