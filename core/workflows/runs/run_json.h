#pragma once

#include "core/io/text_table.h"
#include "core/reports/measures.h"
#include "core/workflows/runs/ranking.h"
#include "core/workflows/runs/run_record.h"

#include <QJsonObject>

namespace mps {

QJsonObject toJson(const RunSummary& run);
/// With the ranking, the changes of γ and ε, and the size of the split.
QJsonObject toJson(const RunRecord& run);

/// Writes the ranked meta-paths in the format of the file's extension.
void exportRanking(const RunRecord& run, const QString& path);

} // namespace mps
