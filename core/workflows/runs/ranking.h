#pragma once

#include "core/io/text_table.h"
#include "core/workflows/runs/run_record.h"

#include <QJsonObject>

namespace mps {

QJsonObject toJson(const MeasuredScores& scores);
QJsonObject toJson(const RunSummary& run);
/// With the ranking, the changes of γ and ε, and the size of the split.
QJsonObject toJson(const RunRecord& run);

/// Every row carries the share of the prediction that the paths have together, so that it cannot be read without.
TextTable rankingTable(const RunRecord& run);
/// The same, with a tie as a range such as 1–3.
TextTable rankingTableForReaders(const RunRecord& run);

/// Writes the ranked meta-paths as CSV, JSON, Markdown or LaTeX, by the file's extension.
void exportRanking(const RunRecord& run, const QString& path);

} // namespace mps
