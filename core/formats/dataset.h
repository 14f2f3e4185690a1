#pragma once

#include "core/evaluation/labels.h"
#include "core/formats/table.h"
#include "core/messages/message.h"

#include <memory>

namespace mps {

class Graph;

/// What became of a file's rows.
struct ImportReport {
    int64_t imported = 0;
    std::vector<SkippedRow> skipped;
    std::vector<Note> notes;

    [[nodiscard]] int64_t read() const { return imported + std::ssize(skipped); }
};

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
