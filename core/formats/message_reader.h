#pragma once

#include "core/base/job.h"
#include "core/formats/dataset.h"
#include "core/formats/timestamps.h"

#include <QString>

namespace mps {

struct ImportOptions {
    std::string labelColumn; ///< Empty to go by the columns' names.
    DateOrder dateOrder = DateOrder::Unknown;
};

/// Reads a CSV file of messages. Throws InputError, with the line where there is one.
Dataset readMessages(const QString& path, const ImportOptions& options, const Job& job);

} // namespace mps
