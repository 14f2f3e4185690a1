#include "ui/overview/selection.h"

namespace mps {

std::vector<int> Selection::rowsIn(const Situation& situation) const {
    std::vector<int> rows = card ? situation.cards[*card].messages : situation.rowsOfEvents();
    std::erase_if(rows, [&](int row) {
        const double time = situation.messages().time(row).value_or(-HUGE_VAL);
        const auto isChosen = [&](const Mention& mention) {
            return std::ranges::count(places->places, mention.place) > 0;
        };
        return (period && (time < period->first || time >= period->second)) ||
               (places && std::ranges::none_of(situation.places.mentionsIn(row), isChosen));
    });
    return rows;
}

} // namespace mps
