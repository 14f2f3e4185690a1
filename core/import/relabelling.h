#pragma once

#include "core/data/dataset.h"

namespace mps {

/// Its place among the file's columns that a table of messages has kept. Letter case does not matter.
std::optional<size_t> fileColumnNamed(const Dataset& dataset, const std::string& name);
/// With the values of that column as its labels, or with none where there is no such column.
Dataset withLabelsFrom(Dataset dataset, const std::string& column);

/// For one table: where each row stood in it, from 0. Rows that were skipped leave gaps. For a graph of several tables
/// or of matrices, the target nodes count up.
std::vector<int> placesInInput(const Dataset& dataset);

/// With these names of classes for each row of the input. Throws InputError where they are too few or too many.
Dataset withLabelsNamed(const Dataset& dataset, const std::vector<std::vector<std::string>>& names,
                        const std::string& column);

} // namespace mps
