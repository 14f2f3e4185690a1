#pragma once

#include "core/base/archive.h"
#include "core/base/job.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

class Database;
struct Dataset;

/// Work on a data set that needs no labels.
enum class AnalysisKind : uint8_t { Structure, Discovery };

struct AnalysisSummary {
    int64_t id = 0;
    AnalysisKind kind = AnalysisKind::Structure;
    DatasetKey data;
    std::string datasetName;
    std::string created;
    int64_t revision = 0; ///< Counts its changes.
};

/// Newest first.
std::vector<AnalysisSummary> listAnalyses(Database& database, AnalysisKind kind);
/// Throws InputError where there is none.
AnalysisSummary findAnalysis(Database& database, AnalysisKind kind, int64_t id);
Archive loadAnalysis(Database& database, int64_t id);

/// Stores it with its data set, whole or not at all.
AnalysisSummary saveAnalysis(Database& database, AnalysisKind kind, const Dataset& dataset, const Archive& content,
                             const Job& job);
/// Replaces its content. Throws InputError where another process has changed it since `known`.
AnalysisSummary reviseAnalysis(Database& database, const AnalysisSummary& known, const Archive& content);
/// With the data that nothing uses any more.
void deleteAnalysis(Database& database, AnalysisKind kind, int64_t id);

} // namespace mps
