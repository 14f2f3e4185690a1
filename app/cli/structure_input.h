#pragma once

#include "app/cli/command.h"
#include "core/workflows/structure/structure.h"

namespace mps {

/// INPUT, and the settings that bear on its spectra.
std::vector<Option> structureOptions();
/// The stored analysis that --analysis names, or else a new one of INPUT, not yet stored.
Structure openStructure(const Arguments& arguments, Console& console, AssessFor purpose = AssessFor::Ranking);

} // namespace mps
