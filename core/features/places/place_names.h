#pragma once

#include "core/features/places/gazetteer.h"
#include "core/features/tokenizer.h"

namespace mps {

/// Words of a message that may name a place.
struct PlaceName {
    int row = 0;
    int firstWord = 0;
    int wordCount = 0;
    NameHash hash;
    std::span<const Gazetteer::Entry> candidates; ///< None for a river, a county or the like that the gazetteer lacks.
    /// How well known a place must be to be meant here, as the power of ten of its population. A common word, or one
    /// within a person's name, asks for more, and one after “in” for less.
    float demand = 0;
    bool followsPreposition = false;
    bool followsTitle = false; ///< Such as “hurricane” or “president”.
};

/// The longest matches, from left to right. Each depends on its own message alone.
std::vector<PlaceName> placeNamesIn(const Gazetteer& gazetteer, const Corpus& corpus, const Job& job);

/// On the scale of PlaceName::demand.
float prominenceOf(const Gazetteer& gazetteer, const Gazetteer::Entry& entry);

/// The name as the message spells it.
std::string spellingOf(const PlaceName& name, const Corpus& corpus, std::string_view text);

} // namespace mps
