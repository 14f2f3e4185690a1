#pragma once

#include "app/cli/command.h"
#include "core/workflows/sweeps/sweep.h"

namespace mps {

std::vector<Option> sweepOutputOptions();
/// Prints the sweep's table, and writes the files that the options name.
void printSweep(const Sweep& sweep, const Arguments& arguments, Console& console);

} // namespace mps
