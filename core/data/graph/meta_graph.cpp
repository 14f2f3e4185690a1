#include "core/data/graph/meta_graph.h"

#include "core/base/text.h"
#include "core/data/graph/graph.h"

#include <algorithm>

namespace mps {
namespace {

constexpr int endOfBranch = -1;
constexpr int endOfStage = -2;

PathStep stepOf(const Schema& schema, int relation) {
    const NodeType& type = schema.types[schema.relations[relation].target];
    return {type.letter, type.colour, schema.isAmbiguous(relation) ? schema.relations[relation].name : ""};
}

/// Without the letter of its last node.
std::string branchName(const Schema& schema, const MetaPath& branch) {
    std::string name;
    for (size_t hop = 0; hop < branch.size(); ++hop) {
        const PathStep step = stepOf(schema, branch[hop]);
        name += (step.via.empty() ? "" : '[' + step.via + ']') + (hop + 1 < branch.size() ? step.letter : "");
    }
    return name;
}

std::string sentenceOf(const Schema& schema, const MetaGraph& metaGraph) {
    if (const std::optional<MetaPath> path = asPath(metaGraph))
        return describePath(schema, *path).sentence;
    const std::string peers = schema.types[schema.target].shownPlural();
    const Stage& stage = metaGraph.front();
    if (metaGraph.size() > 1 || std::ranges::any_of(stage, [](const MetaPath& branch) { return branch.size() != 2; })) {
        if (metaGraph.size() > 1 || stage.size() != 2)
            return Text::tr("{0} joined along all branches at once").with(peers);
        return Text::tr("{0} that are reached by both {1} and {2}")
            .with(peers, pathName(schema, stage[0]), pathName(schema, stage[1]));
    }
    std::vector<std::string> shared;
    for (auto branch = stage.begin(); branch != stage.end();) {
        const NodeType& type = schema.types[schema.relations[branch->front()].target];
        const auto copies = std::ranges::count(stage, *branch);
        shared.push_back(copies == 1 ? type.shownNoun()
                                     : Text::tr("{0} different {1}").with(copies, type.shownPlural()));
        branch += copies;
    }
    return Text::tr("{0} with the same {1}").with(peers, join(shared, " + "));
}

} // namespace

std::vector<int> flattened(const std::vector<Stage>& stages) {
    std::vector<int> numbers;
    for (const Stage& stage : stages) {
        for (const MetaPath& branch : stage) {
            numbers.insert(numbers.end(), branch.begin(), branch.end());
            numbers.push_back(&branch == &stage.back() ? endOfStage : endOfBranch);
        }
    }
    return numbers;
}

std::vector<Stage> stagesOf(const std::vector<int>& numbers) {
    Archive::require(numbers.empty() || numbers.back() == endOfStage, "paths");
    std::vector<Stage> stages{Stage(1)};
    for (const int number : numbers) {
        if (number == endOfStage)
            stages.emplace_back(1);
        else if (number == endOfBranch)
            stages.back().emplace_back();
        else
            stages.back().back().push_back(number);
    }
    stages.pop_back();
    return stages;
}

int addFork(Graph& graph, const Stage& branches, SparseMatrix links) {
    const int target = graph.schema().target;
    return graph.addRelation(metaGraphName(graph.schema(), {branches}), target, target, std::move(links), true);
}

int addFork(Schema& schema, const Stage& branches) {
    schema.relations.push_back({metaGraphName(schema, {branches}), schema.target, schema.target, 0, true});
    return static_cast<int>(schema.relations.size()) - 1;
}

std::optional<MetaGraph> forkNamed(const Schema& schema, const std::string& name) try {
    if (name.find('(') == std::string::npos)
        return std::nullopt;
    MetaGraph metaGraph = parseMetaGraph(schema, name);
    std::ranges::for_each(metaGraph, std::ranges::sort);
    return asPath(metaGraph) ? std::nullopt : std::optional(metaGraph);
} catch (const InputError&) {
    return std::nullopt;
}

std::optional<MetaPath> asPath(const MetaGraph& metaGraph) {
    MetaPath path;
    for (const Stage& stage : metaGraph) {
        if (stage.size() > 1)
            return std::nullopt;
        path.push_back(stage.front().front());
    }
    return path;
}

std::string metaGraphName(const Schema& schema, const MetaGraph& metaGraph) {
    std::string name = schema.types[schema.target].letter;
    for (const Stage& stage : metaGraph) {
        std::vector<std::string> branches;
        bool areLetters = true;
        for (const MetaPath& branch : stage) {
            branches.push_back(branchName(schema, branch));
            areLetters = areLetters && branches.back().size() == 1;
        }
        name += stage.size() == 1 ? branches.front() : '(' + join(branches, areLetters ? "" : "|") + ')';
        name += stepOf(schema, stage.front().back()).letter;
    }
    return name;
}

MetaGraphDescription describeMetaGraph(const Schema& schema, const MetaGraph& metaGraph) {
    const NodeType& own = schema.types[schema.target];
    MetaGraphDescription shape{
        metaGraphName(schema, metaGraph), sentenceOf(schema, metaGraph), {{{own.letter, own.colour}}}};
    int from = 0;
    for (const Stage& stage : metaGraph) {
        const double left = shape.nodes[from].column;
        const auto width = static_cast<double>(std::ranges::max(stage, {}, &MetaPath::size).size());
        const auto to = static_cast<int>(shape.nodes.size());
        shape.nodes.push_back({stepOf(schema, stage.front().back()), left + width});
        double row = -0.5 * static_cast<double>(stage.size() - 1);
        for (const MetaPath& branch : stage) {
            int last = from;
            for (size_t hop = 1; hop < branch.size(); ++hop) {
                shape.links.emplace_back(last, shape.nodes.size());
                last = static_cast<int>(shape.nodes.size());
                shape.nodes.push_back({stepOf(schema, branch[hop - 1]),
                                       left + width * static_cast<double>(hop) / static_cast<double>(branch.size()),
                                       row});
            }
            shape.links.emplace_back(last, to);
            ++row;
        }
        from = to;
    }
    return shape;
}

} // namespace mps
