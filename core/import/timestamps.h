#pragma once

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/import/date_words.h"
#include "core/settings/import_options.h"

#include <cstdint>
#include <optional>
#include <string>

namespace mps {

/// No date of a column tells whether the day or the month comes first.
class AmbiguousDates : public InputError {
public:
    using InputError::InputError;
};

/// A time under each order. Both are the same for most spellings, and absent for text that is no time.
struct TimeReadings {
    std::optional<double> dayFirst;
    std::optional<double> monthFirst;
    bool needsLanguage = false; ///< Its month is not the same in all the languages that have its words.
};

/// Reads ISO 8601, numeric dates with or without separators, dates with words in any of these languages, epoch seconds
/// to nanoseconds and spreadsheet day numbers, as seconds since 1970. A time without a zone is UTC.
TimeReadings readTime(const std::string& text, const DateLanguages& among = ~DateLanguages());
/// Those in which the text is a date. All, where that does not depend on the language.
DateLanguages languagesOfDate(const std::string& text);
/// For a date that ends in an abbreviation such as CST, what that is taken for.
std::optional<Note> remarkOnZone(const std::string& text);
/// Such as 8:15 PM, with no date.
bool isTimeOfDay(const std::string& text);

} // namespace mps
