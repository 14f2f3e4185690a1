#pragma once

#include "core/data/dataset.h"

#include <QString>

namespace mps {

/// What a data set's labels are called in headings: "Genre" and "Genres", after the column that they came from.
struct LabelWords {
    QString one;
    QString many;

    static LabelWords of(const Dataset& dataset);
};

/// Such as "Messages" or "Authors".
QString titleOfRows(const Dataset& dataset);

} // namespace mps
