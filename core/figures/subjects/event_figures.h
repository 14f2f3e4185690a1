#pragma once

#include "core/figures/lanes_figure.h"
#include "core/workflows/discovery/event_cards.h"

namespace mps {

/// Negative for a faint one.
int colourOf(const EventSet& set, int event);

/// A ridge for each card, in their order. The noise has none.
std::shared_ptr<const LanesFigure> eventLanes(const EventSet& set, const EventSpace& space,
                                              const std::vector<EventCard>& cards, const std::vector<int>& marked);

} // namespace mps
