#pragma once

#include "core/formats/message_reader.h"

namespace mps {

using DatasetPointer = std::shared_ptr<const Dataset>;

/// Opens a CSV file of messages, or a graph in the HGB layout: its folder, any file in that, or a zip archive.
DatasetPointer openData(const QString& path, const ImportOptions& options, const Job& job);

DatasetPointer openSample();

} // namespace mps
