#pragma once

#include "core/base/job.h"
#include "core/formats/table.h"

#include <QByteArray>

namespace mps {

/// Rates a row as the header; 0 for one that cannot be.
using HeaderRating = std::function<int(const std::vector<std::string>& cells)>;

/// The header is the best-rated of the first lines under any of the separators , ; tab and |, so a title may stand
/// above it. Blank rows are no rows. A row with the wrong number of fields is skipped, with its reason.
/// Where no line can be the header, the table has the first line and no rows.
Table readCsv(const QByteArray& text, const std::string& fileName, const HeaderRating& rateHeader, const Job& job);

} // namespace mps
