#pragma once

#include "core/workflows/privacy.h"
#include "core/workflows/workspace.h"

namespace mps {

/// By the file's extension: the ranking (csv, json, md, tex), a report (html, pdf), the graph (gexf, graphml) or the
/// whole run (mpsrun).
void exportRun(const Workspace& workspace, int64_t run, UserNames names, const QString& path, const Job& job);

} // namespace mps
