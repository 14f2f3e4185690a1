#pragma once

#include "core/figures/bar_figure.h"
#include "core/figures/lanes_figure.h"
#include "core/figures/place_map.h"
#include "core/workflows/situation/situation.h"

namespace mps {

/// Negative for a faint one.
int colourOf(const EventSet& set, int event);

/// A ridge for each card, in their order. The noise has none.
std::shared_ptr<const LanesFigure> eventLanes(const EventSet& set, const EventSpace& space,
                                              const std::vector<EventCard>& cards, const std::vector<int>& marked);

/// The volume of these rows over time, with each event's part in its colour.
std::shared_ptr<const BarFigure> volumeByEvent(const Situation& situation, const std::vector<int>& rows);
/// The same before any event is known.
std::shared_ptr<const BarFigure> volumeOf(const Messages& messages);

/// The places that these rows name, coloured by the largest categories of all events.
std::shared_ptr<const PlaceMap> placeMapOf(const Situation& situation, const std::vector<int>& rows, bool showsAll);

} // namespace mps
