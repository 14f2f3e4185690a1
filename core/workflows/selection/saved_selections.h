#pragma once

#include "core/workflows/selection/selection.h"
#include "core/workflows/workspace.h"

namespace mps {

/// By name. They belong to the workspace, so that one applies to the next export too.
using SavedSelections = std::map<std::string, Selection>;

SavedSelections savedSelections(const Workspace& workspace);

/// Replaces any of this name, and one without filters only deletes that. Returns all that there are then.
SavedSelections saveSelection(const Workspace& workspace, const std::string& name, const Selection& selection);

} // namespace mps
