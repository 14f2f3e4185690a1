#pragma once

#include "app/cli/command.h"

namespace mps {

/// INPUT, and how to read it.
std::vector<Option> importOptions();
/// Those, and every setting.
std::vector<Option> inputOptions();

/// INPUT, --dataset or --sample.
bool namesInput(const Arguments& arguments);
/// Opens that, and tells of skipped rows.
DatasetPointer openInput(const Arguments& arguments, Console& console, ImportPlan* plan = nullptr);

} // namespace mps
