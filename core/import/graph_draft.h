#pragma once

#include "core/base/name_index.h"
#include "core/data/graph/graph.h"
#include "core/import/rows.h"

namespace mps {

struct DraftNode {
    int type = 0;
    int number = 0;
};

/// A graph while its rows are read. Names of types and relations compare without letter case.
class GraphDraft {
public:
    struct Type {
        std::string name;
        std::vector<std::string> names;
        std::vector<std::string> ids;
        std::vector<SourceRow> rows; ///< One for each node, or none where the nodes are values of a column.
    };

    /// `row` is named where a limit is passed.
    int typeNamed(const std::string& name, const SourceRow& row);
    /// Negative where there is none.
    [[nodiscard]] int findType(const std::string& name) const;
    DraftNode addNode(int type, std::string id, std::string name, const SourceRow& row);
    /// The node for a value of a column, made at its first use.
    DraftNode nodeOfValue(int type, const std::string& value);
    void addLink(const std::string& relation, DraftNode from, DraftNode to, float weight, bool isDirected);

    [[nodiscard]] const std::vector<Type>& types() const { return types_; }
    /// The data set gains notes, and the scales of the features.
    [[nodiscard]] Graph finish(int target, Dataset& dataset, const Job& job) const;

private:
    struct DraftRelation {
        std::string name;
        int source = 0;
        int target = 0;
        std::vector<Link> links;
    };

    /// Each relation has a row for every node, so of very many the rarest are joined.
    [[nodiscard]] std::vector<DraftRelation> withRareRelationsJoined(size_t kept, ImportReport& report) const;

    NameIndex typeKeys_;
    std::vector<Type> types_;
    std::vector<NameIndex> values_;
    std::map<std::tuple<std::string, int, int>, size_t> placeOfRelation_;
    std::vector<DraftRelation> relations_;
};

} // namespace mps
