#pragma once

#include "core/data/dataset.h"

namespace mps {

/// Something about a data set that bears on its scores.
struct Finding {
    enum class Kind : uint8_t { Copies, ConflictingLabels, TinyClasses, NoLabel, NoTime, NoAuthor, NoLinks };

    Kind kind = Kind::Copies;
    std::string title;
    std::string advice;
    std::vector<int> rows; ///< Messages or target nodes. Copies of one text stand together.
};

/// Every check that applies, whether or not it found rows. `copyGroups` are those of the messages.
std::vector<Finding> checkHealth(const Dataset& dataset, const std::vector<int>& copyGroups);

} // namespace mps
