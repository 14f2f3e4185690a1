#pragma once

#include "app/cli/command.h"

namespace mps {

/// INPUT, and how to read it.
std::vector<Option> importOptions();
/// Those, and every setting.
std::vector<Option> inputOptions();

/// Opens INPUT or the sample, and tells of skipped rows.
DatasetPointer openInput(const Arguments& arguments, Console& console, ImportPlan* plan = nullptr);

} // namespace mps
