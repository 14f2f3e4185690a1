#pragma once

#include "core/data/dataset.h"
#include "core/settings/run_settings.h"

namespace mps {

/// The settings as a run on this data has them: with its task and relation settled, and without what that task has no
/// use for. Throws InputError where the data does not allow the task.
RunSettings settledFor(const Dataset& dataset, RunSettings settings);

/// Each row's label as a number, or NaN for none. Throws InputError where one is no number.
std::vector<double> valuesOf(const Labels& labels);

} // namespace mps
