#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/selection/selected_rows.h"
#include "core/workflows/situation/situation.h"

namespace mps {

/// One page of PDF or HTML, by the file's extension. Every sentence comes from counts or from quoted messages.
/// Disasters come first, and other events only where they are large or there is none. Throws InputError for an empty
/// selection.
void writeBrief(const Situation& situation, UserNames names, const QString& path, const Job& job,
                const SelectedRows* selected = nullptr);

} // namespace mps
