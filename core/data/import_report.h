#pragma once

#include "core/base/text.h"

#include <vector>

namespace mps {

struct SkippedRow {
    int64_t line = 0;
    Note reason;
    std::string content;
    std::string file;
};

/// What became of a file's rows.
struct ImportReport {
    int64_t imported = 0;
    std::vector<SkippedRow> skipped;
    std::vector<Note> notes;

    [[nodiscard]] int64_t read() const { return imported + std::ssize(skipped); }
};

} // namespace mps
