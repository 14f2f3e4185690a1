#pragma once

#include "core/settings/lts_settings.h"

namespace mps {

/// Trains the paper preset on a graph in the HGB layout, and prints its speed as JSON.
void timeTraining(const std::string& folder, const LtsSettings& settings);

} // namespace mps
