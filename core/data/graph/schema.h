#pragma once

#include "core/base/archive.h"

#include <cstdint>
#include <string>
#include <vector>

namespace mps {

constexpr size_t maximumTypes = 200;
constexpr size_t maximumRelations = 2000;

/// The name of the relations that take a message to what it means, and on to others that mean the like.
constexpr const char* readsLike = "reads like";

struct NodeType {
    std::string name;
    std::string letter; ///< Unique in its schema.
    std::string noun;   ///< As in "the same ___".
    std::string plural;
    int colour = 0; ///< Place in the palette, so that a type keeps its colour when others are left out.
    int count = 0;
    int featureWidth = 0; ///< 0 for a type without features, which is treated as one-hot.

    // In the user's language, where the type is one of a message graph.
    [[nodiscard]] std::string shownName() const;
    [[nodiscard]] std::string shownNoun() const;
    [[nodiscard]] std::string shownPlural() const;
    bool operator==(const NodeType&) const = default;
};

/// One direction of a kind of link. The opposite direction is a relation of its own.
struct Relation {
    std::string name;
    int source = 0;
    int target = 0;
    int64_t links = 0;
    /// It is a path by itself, and part of no other: the projection of the meta-graph that names it, or the hop to a
    /// spectral embedding.
    bool isDerived = false;

    bool operator==(const Relation&) const = default;
};

/// The shape of a graph, without its contents.
struct Schema {
    std::vector<NodeType> types;
    std::vector<Relation> relations;
    int target = 0; ///< The type that is classified.

    /// Whether another relation also leads from this one's source to its target.
    [[nodiscard]] bool isAmbiguous(int relation) const;

    bool operator==(const Schema&) const = default;
};

/// The initial of each name; where that is taken, a later letter of the name, or any free one.
std::vector<std::string> uniqueLetters(const std::vector<std::string>& names);
/// The same, but that one of them has the first pick.
std::vector<std::string> uniqueLetters(std::vector<std::string> names, int first);

/// By the rules of English, as data sets name their types in it.
std::string pluralOf(const std::string& noun);

Archive toArchive(const Schema& schema);
Schema schemaFromArchive(const Archive& archive);

} // namespace mps
