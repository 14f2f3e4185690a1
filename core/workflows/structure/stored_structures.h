#pragma once

#include "core/workflows/structure/structure.h"

#include <QString>

namespace mps {

/// Newest first. It creates no workspace.
std::vector<AnalysisSummary> storedAnalyses(const QString& workspace, AnalysisKind kind);
void removeAnalysis(const QString& workspace, AnalysisKind kind, int64_t id);
/// Fails as storing would, so that no long work is done in vain.
void requireUsable(const QString& workspace);

/// As a new analysis, whose summary it then has.
Structure storeStructure(const QString& workspace, Structure structure, const Job& job);
Structure storedStructure(const QString& workspace, int64_t id, const Job& job);

} // namespace mps
