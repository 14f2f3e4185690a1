#pragma once

#include "core/workflows/situation/situation.h"

namespace mps {

/// What the user has narrowed a situation down to. The parts combine.
struct Selection {
    struct Places {
        QStringList names;
        std::vector<int> places;
    };

    std::optional<size_t> card;
    std::optional<std::pair<double, double>> period; ///< From its start up to its end.
    std::optional<Places> places;

    /// The most typical first. Without a card, those of all events.
    [[nodiscard]] std::vector<int> rowsIn(const Situation& situation) const;
};

} // namespace mps
