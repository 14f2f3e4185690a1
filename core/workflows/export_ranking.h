#pragma once

#include "core/store/run_record.h"

#include <QJsonObject>

namespace mps {

QJsonObject toJson(const RunSummary& run);
/// With the ranking, the changes of γ and ε, and the size of the split.
QJsonObject toJson(const RunRecord& run);

/// Writes the ranked meta-paths as CSV or JSON, by the file's extension.
void exportRanking(const RunRecord& run, const QString& path);

} // namespace mps
