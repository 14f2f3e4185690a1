#include "core/data/graph/graph.h"

#include <algorithm>
#include <stdexcept>

namespace mps {
namespace {

bool haveSameLinks(const SparseMatrix& a, const SparseMatrix& b) {
    return std::ranges::equal(std::span(a.outerIndexPtr(), a.rows() + 1), std::span(b.outerIndexPtr(), b.rows() + 1)) &&
           std::ranges::equal(std::span(a.innerIndexPtr(), a.nonZeros()), std::span(b.innerIndexPtr(), b.nonZeros()));
}

} // namespace

int Graph::addType(NodeType type, std::vector<std::string> nodeNames, Features features) {
    type.count = static_cast<int>(nodeNames.size());
    type.featureWidth = 0;
    std::visit(
        [&](const auto& matrix) {
            if constexpr (requires { matrix.rows(); }) {
                if (matrix.rows() != type.count)
                    throw std::invalid_argument("features need a row per node");
                type.featureWidth = static_cast<int>(matrix.cols());
            }
        },
        features);
    schema_.types.push_back(std::move(type));
    nodeNames_.push_back(std::make_shared<const std::vector<std::string>>(std::move(nodeNames)));
    features_.push_back(std::make_shared<const Features>(std::move(features)));
    featureDescriptions_.emplace_back();
    return static_cast<int>(features_.size()) - 1;
}

void Graph::setFeatures(int type, DenseMatrix features) {
    if (features.rows() != schema_.types.at(type).count)
        throw std::invalid_argument("features need a row per node");
    schema_.types[type].featureWidth = static_cast<int>(features.cols());
    features_[type] = std::make_shared<const Features>(std::move(features));
    featureDescriptions_[type].clear();
}

void Graph::appendFeatures(int type, const DenseMatrix& features) {
    const int width = schema_.types[type].featureWidth;
    if (const auto* own = std::get_if<SparseMatrix>(features_[type].get())) {
        SparseRows rows;
        for (Eigen::Index row = 0; row < own->rows(); ++row) {
            for (SparseMatrix::InnerIterator entry(*own, row); entry; ++entry)
                rows.add(entry.index(), entry.value());
            for (int column = 0; column < features.cols(); ++column)
                rows.add(width + column, features(row, column));
            rows.endRow();
        }
        schema_.types[type].featureWidth += static_cast<int>(features.cols());
        features_[type] = std::make_shared<const Features>(rows.finish(schema_.types[type].featureWidth));
        return;
    }
    DenseMatrix both(features.rows(), width + features.cols());
    if (width > 0)
        both.leftCols(width) = std::get<DenseMatrix>(*features_[type]);
    both.rightCols(features.cols()) = features;
    setFeatures(type, std::move(both));
}

int Graph::addRelation(std::string name, int source, int target, SparseMatrix adjacency, bool isDerived) {
    if (adjacency.rows() != schema_.types.at(source).count || adjacency.cols() != schema_.types.at(target).count)
        throw std::invalid_argument("an adjacency must match the sizes of its types");
    while (std::ranges::any_of(schema_.relations, [&](const Relation& other) {
        return other.name == name && other.source == source && other.target == target;
    }))
        name += '\'';
    adjacency.makeCompressed();
    schema_.relations.push_back({name, source, target, adjacency.nonZeros(), isDerived});
    adjacencies_.push_back(std::make_shared<const SparseMatrix>(std::move(adjacency)));
    return static_cast<int>(adjacencies_.size()) - 1;
}

void Graph::setAdjacency(int relation, SparseMatrix adjacency) {
    adjacency.makeCompressed();
    schema_.relations[relation].links = adjacency.nonZeros();
    adjacencies_[relation] = std::make_shared<const SparseMatrix>(std::move(adjacency));
}

Graph Graph::withoutRelations() const {
    Graph nodes = *this;
    nodes.schema_.relations.clear();
    nodes.adjacencies_.clear();
    return nodes;
}

void Graph::addBothDirections(int source, int target, const SparseMatrix& adjacency) {
    const std::string from = schema_.types.at(source).name;
    const std::string to = schema_.types.at(target).name;
    addRelation(from + '-' + to, source, target, adjacency);
    addRelation(to + '-' + from, target, source, adjacency.transpose());
}

void Graph::renameNodes(int type, const std::function<std::string(const std::string&)>& rename) {
    std::vector<std::string> names = nodeNames(type);
    for (std::string& name : names)
        name = rename(name);
    nodeNames_[type] = std::make_shared<const std::vector<std::string>>(std::move(names));
}

int Graph::reverseOf(int relation) const {
    const Relation& own = schema_.relations[relation];
    const SparseMatrix reverse = adjacency(relation).transpose();
    const auto isReverse = [&](int other) {
        return schema_.relations[other].source == own.target && schema_.relations[other].target == own.source &&
               haveSameLinks(adjacency(other), reverse);
    };
    if (isReverse(relation))
        return relation;
    for (int other = 0; other < std::ssize(adjacencies_); ++other)
        if (isReverse(other))
            return other;
    return -1;
}

void Graph::addMissingReverses() {
    std::vector<int> lacking;
    for (int relation = 0; relation < std::ssize(adjacencies_); ++relation)
        if (reverseOf(relation) < 0)
            lacking.push_back(relation);
    for (const int number : lacking) {
        const Relation relation = schema_.relations[number];
        addRelation("reverse " + relation.name, relation.target, relation.source, adjacency(number).transpose());
    }
}

double Graph::bytes() const {
    constexpr double entryBytes = sizeof(int) + sizeof(float);
    double total = 0;
    for (size_t type = 0; type < features_.size(); ++type) {
        total += static_cast<double>(2 * sizeof(std::string) * nodeNames_[type]->size());
        if (const auto* dense = std::get_if<DenseMatrix>(features_[type].get()))
            total += static_cast<double>(sizeof(float) * dense->size());
        if (const auto* sparse = std::get_if<SparseMatrix>(features_[type].get()))
            total += entryBytes * static_cast<double>(sparse->nonZeros());
    }
    for (const Relation& relation : schema_.relations)
        total += entryBytes * static_cast<double>(relation.links);
    return total;
}

Archive toArchive(const Graph& graph) {
    const Schema& schema = graph.schema();
    Archive archive;
    archive.putSection("schema", toArchive(schema));
    for (int type = 0; type < std::ssize(schema.types); ++type) {
        const std::string number = std::to_string(type);
        archive.putLists("names/" + number, graph.nodeNames(type));
        archive.putLists("feature_description/" + number, std::vector{graph.featureDescription(type)});
        if (const auto* dense = std::get_if<DenseMatrix>(&graph.features(type)))
            putMatrix(archive, "dense/" + number, *dense);
        if (const auto* sparse = std::get_if<SparseMatrix>(&graph.features(type)))
            putMatrix(archive, "sparse/" + number, *sparse);
    }
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
        putMatrix(archive, "links/" + std::to_string(relation), graph.adjacency(relation));
    return archive;
}

Graph graphFromArchive(const Archive& archive) {
    const Schema schema = schemaFromArchive(archive.section("schema"));
    Graph graph;
    for (int type = 0; type < std::ssize(schema.types); ++type) {
        const std::string number = std::to_string(type);
        Features features;
        if (archive.contains("dense/" + number))
            features = getDenseMatrix(archive, "dense/" + number);
        else if (schema.types[type].featureWidth > 0)
            features = getSparseMatrix(archive, "sparse/" + number);
        graph.addType(schema.types[type], archive.lists<std::string>("names/" + number), std::move(features));
        graph.describeFeatures(type, archive.lists<std::string>("feature_description/" + number).at(0));
    }
    for (int number = 0; number < std::ssize(schema.relations); ++number) {
        const Relation& relation = schema.relations[number];
        graph.addRelation(relation.name, relation.source, relation.target,
                          getSparseMatrix(archive, "links/" + std::to_string(number)), relation.isDerived);
    }
    graph.setTarget(schema.target);
    return graph;
}

} // namespace mps
