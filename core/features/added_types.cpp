#include "core/features/added_types.h"

#include "core/base/text.h"
#include "core/features/meanings.h"

namespace mps {
namespace {

NodeType meaningType() {
    return {Text::mark("Meaning"), meaningLetter, Text::mark("meaning"), Text::mark("meanings"), 6};
}

NodeType spectralTypeFor(const Schema& schema) {
    std::vector<std::string> names;
    std::ranges::transform(schema.types, std::back_inserter(names), &NodeType::letter);
    names.push_back(Text::mark("Spectral embedding"));
    const std::string noun = Text::mark("spectral embedding");
    return {names.back(), uniqueLetters(names).back(), noun, noun, static_cast<int>(schema.types.size())};
}

std::vector<std::string> numbersAsNames(Eigen::Index count) {
    std::vector<std::string> names;
    while (std::ssize(names) < count)
        names.push_back(std::to_string(names.size() + 1));
    return names;
}

} // namespace

void addMeaningNodes(Graph& graph, const SparseMatrix& links) {
    const int text = graph.schema().target;
    const int meaning = graph.addType(meaningType(), numbersAsNames(links.cols()));
    graph.addRelation(readsLike, text, meaning, links);
    graph.addRelation(readsLike, meaning, text, links.transpose());
}

void addMeaningNodes(Schema& schema) {
    const auto meaning = static_cast<int>(schema.types.size());
    const int64_t messages = schema.types[schema.target].count;
    schema.types.push_back(meaningType());
    schema.types.back().count = MeaningSpace::landmarksFor(messages);
    schema.relations.push_back({readsLike, schema.target, meaning, messages * MeaningSpace::linksOfMessage});
    schema.relations.push_back({readsLike, meaning, schema.target, messages * MeaningSpace::linksOfMessage});
}

void addSpectralNodes(Graph& graph, const DenseMatrix& embedding) {
    const NodeType type = spectralTypeFor(graph.schema());
    SparseMatrix own(embedding.rows(), embedding.rows());
    own.setIdentity();
    graph.addRelation(type.name, graph.schema().target,
                      graph.addType(type, numbersAsNames(embedding.rows()), embedding), own, /*isDerived=*/true);
}

void addSpectralNodes(Schema& schema) {
    NodeType type = spectralTypeFor(schema);
    type.count = schema.types[schema.target].count;
    schema.relations.push_back({type.name, schema.target, static_cast<int>(schema.types.size()), type.count, true});
    schema.types.push_back(type);
}

} // namespace mps
