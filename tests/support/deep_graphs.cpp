#include "tests/support/deep_graphs.h"

namespace mps {
namespace {

constexpr int targetCount = 1200;

int addNumbered(Graph& graph, const std::string& letter, int count, Features features = {}) {
    std::vector<std::string> names;
    while (std::ssize(names) < count)
        names.push_back(letter + std::to_string(names.size()));
    const auto colour = static_cast<int>(graph.schema().types.size());
    return graph.addType({letter, letter, letter, letter, colour}, names, std::move(features));
}

SparseMatrix linksTo(const std::vector<int>& ends, int count) {
    std::vector<Link> links;
    links.reserve(ends.size());
    for (const int end : ends)
        links.emplace_back(links.size(), end, 1);
    return matrixOfLinks(static_cast<int>(ends.size()), count, links);
}

DatasetPointer datasetOf(Graph graph, Labels labels) {
    return std::make_shared<const Dataset>("made up", Messages(), std::make_shared<const Graph>(std::move(graph)),
                                           std::move(labels));
}

} // namespace

DeepGraph::DeepGraph(uint64_t seed) {
    Random random(seed);
    Labels labels{{"none", "first", "second", "both"}};
    while (labels.ofNode.size() < targetCount)
        labels.ofNode.push_back({random.below(4)});
    Graph graph;
    for (const char letter : std::string("IABCDEF")) {
        const auto type = static_cast<int>(graph.schema().types.size());
        const float shift = type == 0 ? 0 : std::array{0.3F, 0.45F, 2.0F}.at((type - 1) % 3);
        DenseMatrix features(targetCount, 4);
        for (int node = 0; node < targetCount; ++node) {
            const bool isSet = (type <= 3 ? labels.ofNode[node][0] % 2 : labels.ofNode[node][0] / 2) == 1;
            for (float& value : features.row(node))
                value = static_cast<float>(random.normal()) + (isSet ? shift : -shift);
        }
        addNumbered(graph, {letter}, targetCount, features);
    }
    for (int from = 0; from < 7; ++from) {
        for (int to = from + 1; to < 7; ++to) {
            std::vector<int> ends = rowRange(0, targetCount);
            if (to == 4 ? from != 0 : to != from + 1)
                random.shuffle(ends);
            graph.addBothDirections(from, to, linksTo(ends, targetCount));
        }
    }
    planted = {pathNamed(graph.schema(), "IABC"), pathNamed(graph.schema(), "IDEF")};
    dataset = datasetOf(std::move(graph), std::move(labels));
}

DatasetPointer forkedDataset(uint64_t seed) {
    constexpr int people = 10;
    Random random(seed);
    std::array<std::vector<int>, 2> peopleOf;
    Labels labels{{"a", "b", "c", "d", "e"}};
    while (labels.ofNode.size() < targetCount) {
        for (std::vector<int>& own : peopleOf)
            own.push_back(random.below(people));
        labels.ofNode.push_back({Random::stream(peopleOf[0].back(), peopleOf[1].back()).below(5)});
    }
    Graph graph;
    addNumbered(graph, "M", targetCount, randomDense(targetCount, 4, random));
    graph.addBothDirections(0, addNumbered(graph, "A", people), linksTo(peopleOf[0], people));
    graph.addBothDirections(0, addNumbered(graph, "D", people), linksTo(peopleOf[1], people));
    return datasetOf(std::move(graph), std::move(labels));
}

} // namespace mps
