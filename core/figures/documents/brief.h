#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/situation/situation.h"

namespace mps {

/// One page of PDF or HTML, by the file's extension. Every sentence comes from counts or from quoted messages.
void writeBrief(const Situation& situation, UserNames names, const QString& path, const Job& job);

} // namespace mps
