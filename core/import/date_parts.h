#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mps {

/// A written date taken apart, with nothing yet said of what its numbers and words mean.
struct DateParts {
    std::vector<int> numbers; ///< Of the date itself, in their order.
    std::string words;        ///< As readingsOfWords() takes them.
    bool hasDots = false;     ///< Between its numbers.
    bool hasClock = false;
    int hour = 0;
    double secondsPastHour = 0;
    bool namesZone = false;
    double offset = 0; ///< Seconds ahead of UTC, where that is written as a number.
    std::string zone;  ///< A name that offsetOfZone() knows.

    /// Nothing for text that is too long, or whose clock or numbers are impossible.
    static std::optional<DateParts> of(const std::string& text);
};

/// With the digits of any script as 0 to 9, and without invisible marks.
std::string withPlainDigits(const std::string& text);

} // namespace mps
