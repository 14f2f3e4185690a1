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
    std::vector<std::string> notes;

    [[nodiscard]] int64_t read() const { return imported + std::ssize(skipped); }
};

/// Messages or a ready graph, as imported. It never changes afterwards, so threads may share it.
struct Dataset {
    std::string name;
    Messages messages;
    std::shared_ptr<const Graph> graph; ///< Null for messages.
    Labels labels;
    ImportReport report;
};

} // namespace mps
