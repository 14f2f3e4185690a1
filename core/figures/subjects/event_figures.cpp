#include "core/figures/subjects/event_figures.h"

#include "core/figures/colours.h"
#include "core/reports/numbers.h"

namespace mps {

int colourOf(const EventSet& set, int event) {
    return event == noise || set.events[event].verdict == Verdict::Discarded ? -1 : event % seriesColourCount;
}

std::shared_ptr<const LanesFigure> eventLanes(const EventSet& set, const EventSpace& space,
                                              const std::vector<EventCard>& cards, const std::vector<int>& marked) {
    std::vector<LanesFigure::Ridge> ridges;
    for (const EventCard& card : cards)
        if (card.event != noise)
            ridges.push_back({toQt(set.events[card.event].name), card.timeline, colourOf(set, card.event),
                              std::ranges::count(marked, card.event) > 0});
    return figureNaming(space.data->dataset, LanesFigure(std::move(ridges)));
}

} // namespace mps
