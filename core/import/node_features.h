#pragma once

#include "core/data/graph/matrix.h"
#include "core/import/cell_values.h"
#include "core/import/rows.h"

namespace mps {

struct NodeFeatures {
    DenseMatrix values;
    std::vector<std::string> names;
};

/// The numeric columns of one type's rows, standardised, because they come in any unit. A missing value is the mean,
/// and a column without variation is left out.
NodeFeatures readNodeFeatures(const std::vector<SourceRow>& rows, ImportReport& report, const Job& job);

/// The decimal mark of a column. Throws InputError where it could be either, and it matters.
DecimalMark decimalMarkOf(const Table& table, size_t column);

} // namespace mps
