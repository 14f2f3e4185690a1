#include "core/spectral/enumeration.h"

namespace mps {
namespace {

MetaGraph ofPath(const MetaPath& path) {
    MetaGraph stages;
    for (const int relation : path)
        stages.push_back({{relation}});
    return stages;
}

struct Enumeration {
    const Schema& schema;
    std::vector<int> reverse;
    size_t limit;
    std::vector<MetaGraph> found;

    void add(MetaGraph metaGraph) {
        if (found.size() < limit)
            found.push_back(std::move(metaGraph));
    }

    /// The relations that leave a type and can be taken back.
    [[nodiscard]] std::vector<int> from(int type) const {
        std::vector<int> relations;
        for (int number = 0; number < std::ssize(reverse); ++number)
            if (schema.relations[number].source == type && reverse[number] >= 0 && !schema.relations[number].isDerived)
                relations.push_back(number);
        return relations;
    }

    void addForks(const std::vector<int>& first) {
        for (const int one : first)
            for (const int other : first)
                if (one <= other)
                    add({{{one, reverse[one]}, {other, reverse[other]}}});
    }

    void addTripleForks(const std::vector<int>& first) {
        for (const int one : first)
            for (const int other : first)
                for (const int third : first)
                    if (one < other && other < third && found.size() < limit)
                        add({{{one, reverse[one]}, {other, reverse[other]}, {third, reverse[third]}}});
    }
};

} // namespace

std::vector<MetaGraph> enumerateMetaGraphs(const Graph& graph, size_t limit) {
    const Schema& schema = graph.schema();
    Enumeration all{schema, {}, limit};
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
        all.reverse.push_back(graph.reverseOf(relation));
    const std::vector<int>& back = all.reverse;
    const std::vector<int> first = all.from(schema.target);
    for (const int out : first)
        if (schema.relations[out].target == schema.target && out <= back[out])
            all.add(ofPath({out}));
    for (const int out : first)
        all.add(ofPath({out, back[out]}));
    for (const int out : first)
        for (const int middle : all.from(schema.relations[out].target))
            if (back[middle] == middle)
                all.add(ofPath({out, middle, back[out]}));
    // Where the limit cuts, long paths are worth more than forks, as they join more nodes.
    for (const int out : first)
        for (const int next : all.from(schema.relations[out].target))
            all.add(ofPath({out, next, back[next], back[out]}));
    std::vector<int> outward = first;
    std::erase_if(outward, [&](int out) { return schema.relations[out].target == schema.target; });
    all.addForks(outward);
    all.addTripleForks(outward);
    return all.found;
}

} // namespace mps
