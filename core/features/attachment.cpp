#include "core/features/attachment.h"

#include <algorithm>

namespace mps {
SparseMatrix stacked(const SparseMatrix& top, const SparseMatrix& bottom) {
    SparseRows rows;
    rows.append(top);
    rows.append(bottom);
    return rows.finish(static_cast<int>(top.cols()));
}

Graph withMessagesAttached(const Graph& graph, const Pipeline& pipeline, const Messages& added, const Job& job) {
    const Schema& schema = graph.schema();
    const int text = schema.target;
    const Graph own = pipeline.buildGraph(added, tokenize(added, job), job);
    Graph joined;
    for (int type = 0; type < std::ssize(own.schema().types); ++type) {
        std::vector<std::string> names = graph.nodeNames(type);
        if (type == text)
            std::ranges::copy(own.nodeNames(text), std::back_inserter(names));
        joined.addType(schema.types[type], std::move(names));
    }
    for (int number = 0; number < std::ssize(schema.relations); ++number) {
        const Relation& relation = schema.relations[number];
        if (relation.isDerived || relation.name == readsLike)
            continue;
        SparseMatrix links = graph.adjacency(number);
        if (relation.source == text) {
            const std::vector<Relation>& theirs = own.schema().relations;
            links = stacked(links, own.adjacency(static_cast<int>(
                                       std::ranges::find(theirs, relation.name, &Relation::name) - theirs.begin())));
        } else if (relation.target == text) {
            links.conservativeResize(links.rows(), joined.schema().types[text].count);
        }
        joined.addRelation(relation.name, relation.source, relation.target, std::move(links));
    }
    return joined;
}

} // namespace mps
