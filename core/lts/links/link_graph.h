#pragma once

#include "core/data/graph/graph.h"
#include "core/data/graph/labels.h"
#include "core/settings/split_settings.h"

#include <span>
#include <vector>

namespace mps {

constexpr const char* anyRelation = "any";

/// Nodes of the two types that a relation joins. A negative number is a node that the graph lacks.
struct NodePair {
    int source = 0;
    int target = 0;

    auto operator<=>(const NodePair&) const = default;
};

/// Its name, or where another has that too, such as P[link]A.
std::string relationName(const Schema& schema, int relation);
/// Of all but those that an import has added as reverses.
std::vector<std::string> relationNames(const Schema& schema);
/// By either form of its name, or by the letters or names of its ends as in A-P. Throws InputError, naming those that
/// there are.
int relationNamed(const Schema& schema, const std::string& name);
/// All that have links, but for those that are an earlier one backwards.
std::vector<int> predictableRelations(const Graph& graph);

/// A graph as the prediction of one relation's links sees it. Paths start at the relation's source type.
///
/// Unless it is directed, a relation within one type becomes one with its reverse. Where several relations join the
/// two types, the relation “any” has the links of them all.
class LinkGraph {
public:
    LinkGraph(const Graph& graph, int relation, bool isDirected);

    [[nodiscard]] const Graph& whole() const { return whole_; }
    [[nodiscard]] int relation() const { return relation_; }
    [[nodiscard]] int sourceType() const { return whole_.schema().target; }
    [[nodiscard]] int targetType() const { return whole_.schema().relations[relation_].target; }
    /// Whether a pair and its reverse are the same.
    [[nodiscard]] bool isSymmetric() const { return isSymmetric_; }
    /// Each once, ascending, without those from a node to itself.
    [[nodiscard]] const std::vector<NodePair>& links() const { return links_; }
    [[nodiscard]] bool hasLink(NodePair pair) const;

    /// Without these of its links and their reverses, in the relation and in any other that all but repeats it.
    [[nodiscard]] Graph without(const std::vector<int>& links) const;
    /// Numbers of links. Of very many, the held-out parts take fewer than their shares. Throws InputError for too few.
    [[nodiscard]] Split split(const SplitSettings& settings, uint64_t seed) const;

private:
    [[nodiscard]] Graph withAnyRelation(Graph graph) const;

    Graph plain_; ///< Without “any”.
    int relation_ = 0;
    bool isSymmetric_ = false;
    Graph whole_;
    std::vector<NodePair> links_;
    std::vector<int> repeats_; ///< The relations that lose a hidden link.
};

} // namespace mps
