#include "core/io/hgb/reader.h"

#include "core/base/text.h"
#include "core/io/hgb/lines.h"

#include <optional>
#include <set>
#include <unordered_map>

namespace mps {
namespace {

/// Features with more non-zeros than this are held dense.
constexpr double denseShare = 0.25;

struct NodesOfType {
    std::vector<std::string> names;
    SparseRows features;
    int width = 0;
};

struct NodePlace {
    int64_t type = 0;
    int row = 0;
};

struct LinksOfRelation {
    int64_t source = 0;
    int64_t target = 0;
    std::vector<Link> links;
};

std::string nameOr(const std::map<int64_t, std::string>& names, int64_t number, const std::string& otherwise) {
    const auto entry = names.find(number);
    return entry == names.end() || entry->second.empty() ? otherwise : entry->second;
}

/// "paper-cite-paper" is known as "cite".
std::string withoutEnds(const std::string& meaning, const std::string& source, const std::string& target) {
    const size_t ends = source.size() + target.size() + 2;
    if (meaning.size() > ends && meaning.starts_with(source + '-') && meaning.ends_with('-' + target))
        return meaning.substr(source.size() + 1, meaning.size() - ends);
    return meaning;
}

class HgbParser {
public:
    HgbParser(const HgbFiles& files, const HgbNames& names, const Job& job) : files_(files), names_(names), job_(job) {}

    LabelledGraph parse() {
        addTypes(readNodes());
        addRelations(readLinks());
        result_.graph.addMissingReverses();
        readLabels();
        for (const NodeType& type : result_.graph.schema().types)
            result_.ids.emplace_back(type.count);
        for (const auto& [id, place] : places_)
            result_.ids[typeNumbers_.at(place.type)][place.row] = std::to_string(id);
        return std::move(result_);
    }

private:
    [[nodiscard]] HgbLines linesOf(const std::string& name) const {
        if (!files_.contains(name))
            throw InputError(
                Text::tr("There is no {0}. A graph in the HGB layout needs node.dat and link.dat.").with(name));
        return {name, files_.at(name), job_};
    }

    [[nodiscard]] NodePlace placeOf(const HgbLines& lines, size_t field) const {
        const int64_t id = lines.integer(lines.field(field));
        if (id >= 0 && id < std::ssize(placesInOrder_))
            return placesInOrder_[id];
        const auto entry = places_.find(id);
        if (entry == places_.end())
            lines.fail(Text::tr("node {0} is unknown: it is not in node.dat.").with(id));
        return entry->second;
    }

    std::map<int64_t, NodesOfType> readNodes() {
        std::map<int64_t, NodesOfType> types;
        for (HgbLines lines = linesOf("node.dat"); lines.next(3);) {
            const int64_t id = lines.integer(lines.field(0));
            const int64_t type = lines.integer(lines.field(2));
            NodesOfType& nodes = types[type];
            if (types.size() > maximumTypes)
                lines.fail(Text::tr("there are more than {0} node types, which is the limit.").with(maximumTypes));
            if (!places_.try_emplace(id, NodePlace{type, static_cast<int>(nodes.names.size())}).second)
                lines.fail(Text::tr("node {0} is listed twice.").with(id));
            if (id == std::ssize(placesInOrder_))
                placesInOrder_.push_back(places_.at(id));
            nodes.names.emplace_back(lines.field(1));

            int width = 0;
            HgbLines::forEachItem(lines.field(3), [&](std::string_view item) {
                if (const float value = item == "0.0" || item == "0" ? 0 : lines.real(item); value != 0)
                    nodes.features.add(width, value);
                ++width;
            });
            nodes.features.endRow();
            if (width > 0 && nodes.width > 0 && width != nodes.width)
                lines.fail(
                    Text::tr("this node has {0} features, but others of its type have {1}.").with(width, nodes.width));
            nodes.width = std::max(nodes.width, width);
        }
        if (types.empty())
            throw InputError(Text::tr("node.dat is empty."));
        return types;
    }

    void addTypes(std::map<int64_t, NodesOfType> types) {
        std::vector<std::string> names;
        std::vector<std::string> letterSources;
        for (const auto& entry : types) {
            names.push_back(nameOr(names_.types, entry.first, formatted("type {} node", entry.first)));
            letterSources.push_back(nameOr(names_.letters, entry.first, nameOr(names_.types, entry.first, "")));
        }
        const std::vector<std::string> letters = uniqueLetters(letterSources);
        for (auto& [number, nodes] : types) {
            Features features;
            if (nodes.width > 0) {
                const SparseMatrix sparse = nodes.features.finish(nodes.width);
                const bool isDense =
                    static_cast<double>(sparse.nonZeros()) > denseShare * static_cast<double>(sparse.size());
                features = isDense ? Features(DenseMatrix(sparse)) : Features(sparse);
            }
            const auto place = static_cast<int>(typeNumbers_.size());
            typeNumbers_[number] =
                result_.graph.addType({names[place], letters[place], names[place], pluralOf(names[place]), place},
                                      std::move(nodes.names), std::move(features));
        }
    }

    [[nodiscard]] std::map<int64_t, LinksOfRelation> readLinks() const {
        std::map<int64_t, LinksOfRelation> relations;
        for (HgbLines lines = linesOf("link.dat"); lines.next(3);) {
            const NodePlace source = placeOf(lines, 0);
            const NodePlace target = placeOf(lines, 1);
            const int64_t number = lines.integer(lines.field(2));
            const float weight = lines.field(3).empty() ? 1 : lines.real(lines.field(3));
            if (weight < 0)
                lines.fail(Text::tr("a link's weight cannot be negative."));
            LinksOfRelation& relation =
                relations.try_emplace(number, LinksOfRelation{source.type, target.type}).first->second;
            if (relations.size() > maximumRelations)
                lines.fail(Text::tr("there are more than {0} relations, which is the limit.").with(maximumRelations));
            if (relation.source != source.type || relation.target != target.type)
                lines.fail(
                    Text::tr("relation {0} leads from type {1} to type {2} on earlier lines, but from {3} to {4} here.")
                        .with(number, relation.source, relation.target, source.type, target.type));
            relation.links.emplace_back(source.row, target.row, weight);
        }
        return relations;
    }

    void addRelations(const std::map<int64_t, LinksOfRelation>& relations) {
        for (const auto& [number, relation] : relations) {
            const int source = typeNumbers_.at(relation.source);
            const int target = typeNumbers_.at(relation.target);
            const NodeType& from = result_.graph.schema().types[source];
            const NodeType& to = result_.graph.schema().types[target];
            result_.graph.addRelation(
                withoutEnds(nameOr(names_.relations, number, std::to_string(number)), from.name, to.name), source,
                target, matrixOfLinks(from.count, to.count, relation.links));
        }
    }

    void readLabels() {
        std::optional<int64_t> targetType;
        std::map<int, std::pair<Part, std::set<int64_t>>> ofNode;
        std::map<int64_t, int> classNumbers;
        for (const auto& [name, part] :
             {std::pair{"label.dat", Part::Train}, std::pair{"label.dat.test", Part::Test}}) {
            if (!files_.contains(name))
                continue;
            for (HgbLines lines = linesOf(name); lines.next(3);) {
                const NodePlace place = placeOf(lines, 0);
                if (targetType.value_or(place.type) != place.type)
                    lines.fail(
                        Text::tr("this node is of another type than those labelled before it. Label one type only."));
                targetType = place.type;
                auto& [ownPart, classes] = ofNode.try_emplace(place.row, part, std::set<int64_t>()).first->second;
                if (ownPart != part)
                    lines.fail(Text::tr("node {0} is in label.dat too. A node cannot both train and test.")
                                   .with(lines.field(0)));
                HgbLines::forEachItem(lines.field(3), [&, &own = classes](std::string_view item) {
                    classNumbers[*own.insert(lines.integer(item)).first];
                });
            }
        }
        result_.graph.setTarget(targetType ? typeNumbers_.at(*targetType) : 0);

        Labels& labels = result_.labels;
        for (auto& [number, place] : classNumbers) {
            place = static_cast<int>(labels.classes.size());
            labels.classes.push_back(nameOr(names_.classes, number, std::to_string(number)));
        }
        const Schema& schema = result_.graph.schema();
        labels.ofNode.resize(schema.types[schema.target].count);
        labels.givenParts.resize(labels.ofNode.size(), Part::None);
        for (const auto& [node, entry] : ofNode) {
            labels.givenParts[node] = entry.first;
            for (const int64_t number : entry.second)
                labels.ofNode[node].push_back(classNumbers.at(number));
        }
    }

    const HgbFiles& files_;
    const HgbNames& names_;
    const Job& job_;
    std::unordered_map<int64_t, NodePlace> places_;
    std::vector<NodePlace> placesInOrder_; ///< Of the ids that count up from 0, which is far quicker to look up.
    std::map<int64_t, int> typeNumbers_;

    LabelledGraph result_;
};

} // namespace

LabelledGraph parseHgb(const HgbFiles& files, const HgbNames& names, const Job& job) {
    return HgbParser(files, names, job).parse();
}

} // namespace mps
