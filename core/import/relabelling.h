#pragma once

#include "core/data/dataset.h"

namespace mps {

/// Its place among the file's columns that a table of messages has kept. Letter case does not matter.
std::optional<size_t> fileColumnNamed(const Dataset& dataset, const std::string& name);
/// With the values of that column as its labels, or with none where there is no such column.
Dataset withLabelsFrom(Dataset dataset, const std::string& column);

} // namespace mps
