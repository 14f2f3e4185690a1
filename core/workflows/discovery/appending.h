#pragma once

#include "core/data/dataset.h"

namespace mps {

/// A new version of a data set, with those messages of `more` after its own that it does not have yet.
/// Where either side has a made-up or ruined id, the content decides.
Dataset withMessagesAppended(const Dataset& dataset, const Dataset& more);

} // namespace mps
