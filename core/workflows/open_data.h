#pragma once

#include "core/import/importer.h"
#include "core/workflows/workspace.h"

namespace mps {

/// Reads files, folders or archives as one data set.
DatasetPointer openData(const QStringList& paths, const ImportOptions& options, const Job& job,
                        ImportPlan* plan = nullptr);

DatasetPointer openSample();
/// The latest version of a stored data set. Its labels are its usual ones, or those of the label column or the file's
/// column of this name, or with "none" none.
DatasetPointer openStoredData(const Workspace& workspace, int64_t id, const std::string& labelColumn = {});

/// Throws InputError for a graph.
void requireMessages(const Dataset& dataset);

/// As CSV: file, line, reason and content.
void exportSkippedRows(const ImportReport& report, const QString& path);

} // namespace mps
