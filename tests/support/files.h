#pragma once

#include "core/io/table.h"
#include "core/workflows/open_data.h"
#include "tests/support/checks.h"

namespace mps {

using NamedContents = QList<std::pair<QString, QByteArray>>;

enum class Packing : uint8_t { Zip, TarGz, Gzip, Zstd };
/// Gzip and Zstandard take the first file alone.
QByteArray packed(const NamedContents& files, Packing packing);

/// A workbook with a sheet for each grid. A cell that starts with # is a number, and one with @ a date's serial number.
QByteArray xlsxOf(const std::vector<std::pair<QString, std::vector<Cells>>>& sheets);
QByteArray parquetOf(const std::vector<Cells>& grid);

/// Writes the files into a folder "in", and opens the one file or else the folder.
Dataset imported(const NamedContents& files, const ImportOptions& options = {}, ImportPlan* plan = nullptr);

} // namespace mps
