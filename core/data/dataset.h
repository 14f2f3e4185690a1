#pragma once

#include "core/data/graph/labels.h"
#include "core/data/import_report.h"
#include "core/data/messages.h"

#include <memory>

namespace mps {

class Graph;

/// One version of a data set, messages or a ready graph, with one of its label columns. It never changes, so threads
/// may share it.
struct Dataset {
    std::string name;
    Messages messages;
    std::shared_ptr<const Graph> graph; ///< Null for messages.
    Labels labels;
    ImportReport report;
    /// Of a graph's target nodes, exactly as the file spells them. Empty where all are the nodes' names.
    std::vector<std::string> nodeIds;
    std::string labelColumn = "event"; ///< What the labels are called: as a rule, the column that they came from.

    [[nodiscard]] size_t size() const { return labels.ofNode.size(); }
    /// A message's text, or a node's name.
    [[nodiscard]] std::string_view title(size_t row) const;
    /// What joins a row of an exported table to the user's own file.
    [[nodiscard]] std::string_view idInFile(size_t row) const;
    /// By either form of its id.
    [[nodiscard]] std::optional<int> rowWithId(const std::string& id) const;
    /// These messages with their labels. The messages are not copied.
    [[nodiscard]] Dataset select(const std::vector<int>& rows) const;
};

using DatasetPointer = std::shared_ptr<const Dataset>;

} // namespace mps
