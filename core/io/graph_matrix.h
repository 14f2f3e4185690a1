#pragma once

#include "core/data/graph/graph.h"

namespace mps {

/// Values are held as float, which has all whole numbers up to this.
constexpr int64_t maximumNumberedNodes = 1 << 24;

/// One of the named matrices that a graph is saved as. A vector has one column.
struct GraphMatrix { // NOLINT(bugprone-exception-escape): Eigen's matrices move without throwing.
    enum class Kind : uint8_t {
        Unknown,
        NodeCount,
        Adjacency,
        LinkList,
        NodeFeatures,
        NodeLabels,
        Train,
        Validation,
        Test
    };

    std::string name;
    Features values;           ///< Nothing for what is not a table of numbers.
    Kind kind = Kind::Unknown; ///< Where it is unknown, the import goes by the name.
    std::string type;       ///< Of the nodes that its rows are, or that its links start from. Empty for the only type.
    std::string targetType; ///< Of a relation.
};

/// Throws InputError for a matrix whose sides a file of this size cannot account for.
void requireMatrixSize(const std::string& fileName, int64_t fileBytes, double rows, double columns, double values);

} // namespace mps
