#pragma once

#include "core/data/graph/matrix.h"
#include "core/data/graph/schema.h"

#include <functional>
#include <memory>
#include <variant>

namespace mps {

/// A row per node, or nothing.
using Features = std::variant<std::monostate, DenseMatrix, SparseMatrix>;

/// A heterogeneous graph: any node types, with or without features, and any relations between them.
/// Copies share their matrices, so a copy with one more relation costs only that relation.
class Graph {
public:
    /// The type's count and feature width are taken from `nodeNames` and `features`.
    int addType(NodeType type, std::vector<std::string> nodeNames, Features features = {});
    /// A name that another relation between the same types has gets a prime.
    int addRelation(std::string name, int source, int target, SparseMatrix adjacency, bool isDerived = false);
    /// Adds the relation and its reverse, both named after their ends.
    void addBothDirections(int source, int target, const SparseMatrix& adjacency);
    /// Gives a reverse to each relation whose links no other relation has backwards.
    void addMissingReverses();
    /// `features` must have a row per node.
    void setFeatures(int type, DenseMatrix features);
    /// Puts these columns after those that the type has.
    void appendFeatures(int type, const DenseMatrix& features);
    void renameNodes(int type, const std::function<std::string(const std::string&)>& rename);
    /// What the columns of the features are, in words.
    void describeFeatures(int type, std::string description) { featureDescriptions_[type] = std::move(description); }
    /// Copies that were made before keep the links that they had.
    void setAdjacency(int relation, SparseMatrix adjacency);
    /// The same nodes without any relation.
    [[nodiscard]] Graph withoutRelations() const;
    void setTarget(int type) { schema_.target = type; }

    [[nodiscard]] const Schema& schema() const { return schema_; }
    [[nodiscard]] const std::vector<std::string>& nodeNames(int type) const { return *nodeNames_[type]; }
    [[nodiscard]] const Features& features(int type) const { return *features_[type]; }
    [[nodiscard]] const std::string& featureDescription(int type) const { return featureDescriptions_[type]; }
    /// Source nodes by target nodes, with the links' weights.
    [[nodiscard]] const SparseMatrix& adjacency(int relation) const { return *adjacencies_[relation]; }

    /// The relation that has the same links backwards, which may be this one itself. Negative where there is none.
    [[nodiscard]] int reverseOf(int relation) const;

    /// Roughly, in memory.
    [[nodiscard]] double bytes() const;

private:
    Schema schema_;
    std::vector<std::shared_ptr<const std::vector<std::string>>> nodeNames_;
    std::vector<std::shared_ptr<const Features>> features_;
    std::vector<std::string> featureDescriptions_;
    std::vector<std::shared_ptr<const SparseMatrix>> adjacencies_;
};

Archive toArchive(const Graph& graph);
Graph graphFromArchive(const Archive& archive);

} // namespace mps
