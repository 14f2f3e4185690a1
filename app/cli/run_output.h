#pragma once

#include "app/cli/command.h"
#include "core/workflows/runs/train_run.h"

namespace mps {

/// A line of progress for each epoch.
RunObserver progressObserver(Console& console);

/// The scores and the ranking, as text or JSON.
void printRun(const RunRecord& run, const Arguments& arguments, Console& console);

} // namespace mps
