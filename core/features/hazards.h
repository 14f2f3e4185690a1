#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mps {

/// A kind of disaster.
struct Hazard {
    static constexpr int familyCount = 17;
    static constexpr int familyOfStorms = 2;

    std::string name;
    int family = 0;         ///< Those that people call by each other's names have the same.
    std::string_view words; ///< In several languages. A * stands for the start or the end of a word.
};

const std::vector<Hazard>& allHazards();

/// By a folded word, which may be a whole hashtag.
std::optional<int> hazardNamedBy(std::string_view word);

} // namespace mps
