#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

namespace mps {

/// A set of the languages that ICU knows.
using DateLanguages = std::bitset<512>;

enum class HalfOfDay : uint8_t { Unsaid, Morning, Afternoon, Night };

/// What the words of a date say, in some languages.
struct DateWords {
    int month = 0;
    HalfOfDay half = HalfOfDay::Unsaid;
    DateLanguages languages;
};

/// The readings under which all of `words` are a language's names of days, its halves of the day, the words between the
/// parts of its dates, and with `namesMonth` one month. `words` are the letters of a date in lower case, with : where
/// its clock stands and | where another number does. English comes first, and rarer languages are tried only where no
/// common one fits.
const std::vector<DateWords>& readingsOfWords(const std::string& words, bool namesMonth);

} // namespace mps
