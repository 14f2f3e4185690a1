#pragma once

#include "core/lts/task.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

/// Whether the time guard keeps time out of the run's model.
bool excludesTime(const PreparedData& data, const RunSettings& settings, const RunRecord& run);

/// What the trainer gets of a run. It has no label of a test row.
TrainingTask taskFor(const PreparedData& data, const RunSettings& settings, const RunRecord& run);

} // namespace mps
