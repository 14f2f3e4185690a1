#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/situation/situation.h"

namespace mps {

/// One page of PDF or HTML, by the file's extension. Every sentence comes from counts or from quoted messages. With
/// `only`, it is of that event. Otherwise disasters come first, and other events only where they are large or there is
/// none.
void writeBrief(const Situation& situation, UserNames names, const QString& path, const Job& job,
                const EventCard* only = nullptr);

} // namespace mps
