#pragma once

#include "core/workflows/structure/structure.h"
#include "core/workflows/workspace.h"

#include <QString>

namespace mps {

/// As a new analysis, whose summary it then has.
Structure storeStructure(const Workspace& workspace, Structure structure, const Job& job);
Structure storedStructure(const Workspace& workspace, int64_t id, const Job& job);

} // namespace mps
