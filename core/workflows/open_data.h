#pragma once

#include "core/import/importer.h"

namespace mps {

using DatasetPointer = std::shared_ptr<const Dataset>;

/// Reads files, folders or archives as one data set.
DatasetPointer openData(const QStringList& paths, const ImportOptions& options, const Job& job,
                        ImportPlan* plan = nullptr);

DatasetPointer openSample();

/// As CSV: file, line, reason and content.
void exportSkippedRows(const ImportReport& report, const QString& path);

} // namespace mps
