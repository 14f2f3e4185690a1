#pragma once

#include "app/cli/command.h"
#include "core/workflows/open_data.h"

namespace mps {

/// INPUT, and how to read it.
std::vector<Option> importOptions();
/// Those, and every setting.
std::vector<Option> inputOptions();

ImportOptions importChoicesOf(const Arguments& arguments);
/// The skipped rows and the notes.
void tellOfImport(const ImportReport& report, Console& console);

/// INPUT, --dataset or --sample.
bool namesInput(const Arguments& arguments);
/// Opens that, and tells of skipped rows.
DatasetPointer openInput(const Arguments& arguments, Console& console, ImportPlan* plan = nullptr);

} // namespace mps
