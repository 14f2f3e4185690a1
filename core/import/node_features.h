#pragma once

#include "core/data/graph/matrix.h"
#include "core/import/cell_values.h"
#include "core/import/rows.h"

namespace mps {

struct NodeFeatures {
    DenseMatrix values;
    std::vector<std::string> names;
    std::vector<FeatureColumn> columns; ///< Also those that are left out.
};

/// The numeric columns of one type's rows, standardised, because they come in any unit. A missing value is the mean,
/// and a column without variation is left out.
NodeFeatures readNodeFeatures(const std::vector<SourceRow>& rows, ImportReport& report, const Job& job);

/// The features that these nodes would have had in a file whose columns were `wanted`. Throws InputError, naming
/// `nodes`, where one of those is missing.
DenseMatrix onScaleOf(const std::vector<FeatureColumn>& wanted, const std::vector<FeatureColumn>& own,
                      const DenseMatrix& values, const std::string& nodes);

/// The decimal mark of a column. Throws InputError where it could be either, and it matters.
DecimalMark decimalMarkOf(const Table& table, size_t column);

} // namespace mps
