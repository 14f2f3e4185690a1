#pragma once

#include "core/base/errors.h"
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
};

/// Reads ISO 8601, numeric dates, English month names (Twitter's spelling among them), epoch seconds to nanoseconds
/// and spreadsheet day numbers, as seconds since 1970. A time without a zone is UTC.
TimeReadings readTime(const std::string& text);

} // namespace mps
