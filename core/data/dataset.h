#pragma once

#include "core/data/graph/labels.h"
#include "core/data/import_report.h"
#include "core/data/message.h"

#include <memory>

namespace mps {

class Graph;

/// Messages or a ready graph, as imported. It never changes afterwards, so threads may share it.
struct Dataset {
    std::string name;
    Messages messages;
    std::shared_ptr<const Graph> graph; ///< Null for messages.
    Labels labels;
    ImportReport report;
    /// Each row's id exactly as its file spells it. Empty where all are the messages' ids, or the target nodes' names.
    std::vector<std::string> idsInFile;

    /// What joins a row of an exported table to the user's own file.
    [[nodiscard]] const std::string& idInFile(size_t row) const;
    /// By either form of its id.
    [[nodiscard]] std::optional<int> rowWithId(const std::string& id) const;
};

} // namespace mps
