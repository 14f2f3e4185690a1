#pragma once

#include "core/data/graph/graph.h"

namespace mps {

/// The nodes of one type, as one of two graphs has them.
struct MatchedSide {
    const std::vector<std::string>& ids;
    const std::vector<std::string>& names;
    const Features& features;
};

struct NodeMatch {
    enum class Basis : uint8_t { Ids, Names, Values, Order, Nothing };

    Basis basis = Basis::Nothing;
    std::vector<int> known; ///< For each given node, the known one that it is, or −1.
};

/// Finds the known nodes among the given ones. Ids decide, where the names or else the features bear them out. A file
/// that numbers its nodes gives others the same ids once some are added, and then the names or the features decide.
NodeMatch matchNodes(const MatchedSide& known, const MatchedSide& given);

} // namespace mps
