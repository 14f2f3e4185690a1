#pragma once

#include "core/base/job.h"
#include "core/io/formats/header_search.h"

#include <QByteArray>

namespace mps {

/// The separator is one of , ; tab and |. Blank rows are no rows. A row with the wrong number of fields is skipped,
/// with its reason.
Table readCsv(const QByteArray& text, const std::string& fileName, const ReadOptions& options, const Job& job);

} // namespace mps
