#pragma once

#include "core/io/text_table.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

/// The one declaration of a number in a ranking, from which its stored form, its exports and its heading follow.
struct RankingColumn {
    const char* name;
    QString title;
    QJsonValue (*get)(const RankedPath&); ///< Null where the path has none.
    void (*set)(RankedPath&, double);
};

std::vector<RankingColumn> rankingColumns();
/// Of any column of rankingTable().
QString rankingTitle(const QString& column, Task task = Task::Classification);

Archive toArchive(const std::vector<RankedPath>& ranking);
std::vector<RankedPath> rankingFromArchive(const Archive& archive);

/// Every row carries the share of the prediction that the paths have together, so that it cannot be read without.
TextTable rankingTable(const RunRecord& run);
/// The same, with a tie as a range such as 1–3.
TextTable rankingTableForReaders(const RunRecord& run);

} // namespace mps
