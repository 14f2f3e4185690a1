#pragma once

#include "core/figures/bar_figure.h"
#include "core/figures/lanes_figure.h"
#include "core/figures/place_map.h"
#include "core/workflows/selection/facets.h"
#include "core/workflows/situation/situation.h"

namespace mps {

/// Negative for a faint one.
int colourOf(const EventSet& set, int event);

/// The place in the palette that each of these events, categories or classes has on every page, if it has one. A class
/// has that of the event or the category of its name, or else goes by its size, as events do.
std::vector<std::optional<int>> coloursOfValues(const Facets& facets, Filter::Kind kind,
                                                const std::vector<std::string>& names);
/// Of each class, also for the labels of a run on some of the same rows.
std::vector<int> coloursOfClasses(const Labels& labels, const Facets& facets = {});

/// A ridge for each card, in their order. The noise has none.
std::shared_ptr<const LanesFigure> eventLanes(const EventSet& set, const EventSpace& space,
                                              const std::vector<EventCard>& cards, const std::vector<int>& marked);

/// The volume of these rows over time, with each event's part in its colour.
std::shared_ptr<const BarFigure> volumeByEvent(const Situation& situation, const std::vector<int>& rows);
/// The same before any event is known.
std::shared_ptr<const BarFigure> volumeOf(const Messages& messages, const std::vector<int>& rows);

/// The places that these rows name, coloured by their largest categories. Those that `selection` wants are ringed.
std::shared_ptr<const PlaceMap> placeMapOf(const Situation& situation, const std::vector<int>& rows, bool showsAll,
                                           const Selection& selection = {});

} // namespace mps
