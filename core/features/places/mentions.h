#pragma once

#include "core/features/places/place_names.h"

namespace mps {

/// A name that is taken for a place's.
struct Mention {
    PlaceName name;
    int place = -1; ///< In the gazetteer. Negative where it is in doubt.
};

/// Decides which names are places, and which of the places of that name, by the other places that are named in the
/// messages of the same group, and less so in all. A group is an event, or negative for a message that has none.
/// The mentions are in the order of the names.
std::vector<Mention> settleMentions(const Gazetteer& gazetteer, const std::vector<PlaceName>& names,
                                    const std::vector<int>& groupOfRow, const Job& job);

/// The best known place of a name, where that is known well enough to need no context.
std::optional<int> evidentPlace(const Gazetteer& gazetteer, const PlaceName& name);

} // namespace mps
