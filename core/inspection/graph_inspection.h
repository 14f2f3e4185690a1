#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/meta_path.h"

namespace mps {

struct Node {
    int type = 0;
    int number = 0;

    auto operator<=>(const Node&) const = default;
};

struct TypeProfile {
    /// Nodes by their links: none, 1, 2 to 3, 4 to 7, and so on.
    std::vector<int> nodesOfDegree;
    int medianDegree = 0;
    std::vector<std::pair<int, int>> hubs; ///< Nodes and their links, most first.
    double featureDensity = 0;             ///< The share of feature values that are not zero.
};

TypeProfile profileType(const Graph& graph, int type, int hubCount);

struct RelationCoverage {
    double ofSources = 0; ///< The share with at least one link.
    double ofTargets = 0;
    double linksPerSource = 0; ///< Among those that have any.
};

RelationCoverage coverageOf(const Graph& graph, int relation);

struct PathProfile {
    /// The share of targets from which the path leads to a node other than themselves.
    double reach = 0;
    std::vector<std::vector<Node>> examples;
};

PathProfile profilePath(const Graph& graph, const MetaPath& path, int exampleCount, const Job& job);

/// A small part of the graph around its first node.
struct Neighbourhood {
    struct Member {
        Node node;
        int parent = -1; ///< The member through which it was reached.
        int degree = 0;
    };
    std::vector<Member> members; ///< Nearest first.
    std::vector<std::pair<int, int>> links;
    int neighboursLeftOut = 0;
};

/// Up to `neighbourCount` neighbours, shared among the relations, and a few of each one's own.
Neighbourhood neighbourhoodOf(const Graph& graph, Node centre, int neighbourCount, int furtherCount);

} // namespace mps
