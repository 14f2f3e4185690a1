#pragma once

#include "core/import/rows.h"

namespace mps {

/// The rows that are imported as a table of messages, with the other columns of their files.
Messages tableOfMessages(const std::vector<SourceRow>& rows, const RoundedIds& roundedIds,
                         const RoundedIds& roundedUsers, const ImportOptions& options, ImportReport& report,
                         const Job& job);

} // namespace mps
