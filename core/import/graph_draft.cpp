#include "core/import/graph_draft.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/node_features.h"

namespace mps {

int GraphDraft::typeNamed(const std::string& name, const SourceRow& row) {
    const int type = typeKeys_.add(fold(name));
    if (std::cmp_greater_equal(type, maximumTypes))
        throw InputError(row.at(
            Text::tr("there are more than {0} node types, which is the limit. Choose another column for the type.")
                .with(maximumTypes)));
    if (type == std::ssize(types_)) {
        types_.push_back({name});
        values_.emplace_back();
    }
    return type;
}

int GraphDraft::findType(const std::string& name) const {
    return typeKeys_.find(fold(name));
}

DraftNode GraphDraft::addNode(int type, std::string id, std::string name, const SourceRow& row) {
    Type& own = types_[type];
    own.ids.push_back(std::move(id));
    own.names.push_back(std::move(name));
    own.rows.push_back(row);
    return {type, static_cast<int>(own.names.size()) - 1};
}

DraftNode GraphDraft::nodeOfValue(int type, const std::string& value) {
    const int number = values_[type].add(fold(value));
    if (number == std::ssize(types_[type].names))
        types_[type].names.push_back(value);
    return {type, number};
}

void GraphDraft::addLink(const std::string& relation, DraftNode from, DraftNode to, float weight, bool isDirected) {
    // Between two types a path can go either way, so the direction adds nothing there.
    const auto [low, high] = std::minmax(from.type, to.type);
    const auto [entry, isNew] = placeOfRelation_.try_emplace({fold(relation), low, high}, relations_.size());
    if (isNew)
        relations_.push_back({relation, from.type, to.type});
    DraftRelation& own = relations_[entry->second];
    if (own.source != from.type)
        std::swap(from, to);
    own.links.emplace_back(from.number, to.number, weight);
    if (!isDirected && from.type == to.type)
        own.links.emplace_back(to.number, from.number, weight);
}

std::vector<GraphDraft::DraftRelation> GraphDraft::withRareRelationsJoined(size_t kept, ImportReport& report) const {
    std::vector<DraftRelation> relations = relations_;
    std::ranges::stable_sort(relations, std::greater<>(), [](const DraftRelation& own) { return own.links.size(); });
    std::map<std::pair<int, int>, std::vector<Link>> others;
    for (const DraftRelation& rare : relations | std::views::drop(kept))
        std::ranges::copy(rare.links, std::back_inserter(others[{rare.source, rare.target}]));
    report.notes.push_back(Text::tr("There are {0} relations. The {1} with the most links are kept apart, and the "
                                    "links of the rest form the relation “other”.")
                               .note(relations.size(), kept));
    relations.resize(kept);
    for (auto& [ends, links] : others)
        relations.push_back({"other", ends.first, ends.second, std::move(links)});
    return relations;
}

Graph GraphDraft::finish(int target, Dataset& dataset, const Job& job) const {
    ImportReport& report = dataset.report;
    std::vector<std::string> names;
    std::ranges::transform(types_, std::back_inserter(names), &Type::name);
    const std::vector<std::string> letters = uniqueLetters(names, target);

    Graph graph;
    for (int number = 0; number < std::ssize(types_); ++number) {
        const Type& type = types_[number];
        NodeFeatures features = readNodeFeatures(type.rows, report, job);
        graph.addType({type.name, letters[number], type.name, pluralOf(type.name), number}, type.names,
                      features.names.empty() ? Features() : Features(std::move(features.values)));
        graph.describeFeatures(number, join(features.names, ", "));
        dataset.nodesInFile[number].columns = std::move(features.columns);
    }
    constexpr size_t rowsOfAllRelations = 100'000'000;
    const size_t largest =
        std::ranges::max(types_ | std::views::transform([](const Type& type) { return type.names.size(); }));
    const size_t kept = std::clamp<size_t>(rowsOfAllRelations / (largest + 1), 100, maximumRelations);
    const std::vector<DraftRelation> fewer =
        relations_.size() > kept ? withRareRelationsJoined(kept, report) : std::vector<DraftRelation>();
    for (const DraftRelation& relation : fewer.empty() ? relations_ : fewer)
        graph.addRelation(relation.name, relation.source, relation.target,
                          matrixOfLinks(graph.schema().types[relation.source].count,
                                        graph.schema().types[relation.target].count, relation.links));
    graph.addMissingReverses();
    graph.setTarget(target);
    return graph;
}

} // namespace mps
