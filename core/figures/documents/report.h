#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/workspace.h"

namespace mps {

/// A self-contained HTML or PDF file, by the extension: the data, the scores beside the baselines, the ranking, the
/// events, the figures and the settings. It needs a QGuiApplication, for its fonts.
void exportReport(const Workspace& workspace, int64_t run, UserNames names, const QString& path, const Job& job);

} // namespace mps
