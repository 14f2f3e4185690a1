#pragma once

#include "core/workflows/discovery/discovery.h"

namespace mps {

/// Gives a space's posts their clues, and the space what it takes to name events.
void addClues(EventSpace& space, const Corpus& corpus);

} // namespace mps
