#pragma once

#include "core/import/rows.h"

namespace mps {

struct MessageTimes {
    std::vector<std::optional<double>> ofRow;
    bool areWhole = true; ///< Every time that was given could be read.
};

/// Throws AmbiguousDates where no date tells the order of day and month.
MessageTimes readTimes(const std::vector<SourceRow>& rows, const ImportOptions& options, ImportReport& report,
                       const Job& job);

} // namespace mps
