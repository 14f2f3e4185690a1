#pragma once

#include "core/data/graph/matrix.h"
#include "core/data/graph/meta_path.h"

#include <optional>

namespace mps {

/// Parallel branches from one node to another. A plain hop is one branch of one relation.
using Stage = std::vector<MetaPath>;
/// Stages one after another, from the target type back to it. Equal branches pass through different middle nodes.
using MetaGraph = std::vector<Stage>;

/// A meta-graph as people read it.
struct MetaGraphDescription {
    struct Node {
        PathStep step;
        double column = 0;
        double row = 0; ///< 0 on the middle line, and 1 apart.
    };
    std::string name;
    std::string sentence;
    std::vector<Node> nodes;
    std::vector<std::pair<int, int>> links;
};

/// Such as `APVPA`, `M(AD)M` or, with longer branches, `A(PVP|PTP)A`.
std::string metaGraphName(const Schema& schema, const MetaGraph& metaGraph);
MetaGraphDescription describeMetaGraph(const Schema& schema, const MetaGraph& metaGraph);
/// As one list of numbers, for storing, and back. Throws InputError for a list that is malformed.
std::vector<int> flattened(const std::vector<Stage>& stages);
std::vector<Stage> stagesOf(const std::vector<int>& numbers);

class Graph;
/// Adds the derived relation of a fork, which is a meta-graph of one stage, and returns its number.
int addFork(Graph& graph, const Stage& branches, SparseMatrix links);
int addFork(Schema& schema, const Stage& branches);

/// Absent where it has parallel branches.
std::optional<MetaPath> asPath(const MetaGraph& metaGraph);

/// Reads a name in any letter case. Throws InputError, pointing at the place of a mistake.
MetaGraph parseMetaGraph(const Schema& schema, const std::string& name);
/// The same with each stage's branches in one order, however they were typed. Absent for a name without branches, or
/// with a mistake.
std::optional<MetaGraph> forkNamed(const Schema& schema, const std::string& name);
/// Those of a list, each once.
std::vector<MetaGraph> parseMetaGraphs(const Schema& schema, const std::string& list);

} // namespace mps
