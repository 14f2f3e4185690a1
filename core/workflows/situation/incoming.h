#pragma once

#include "core/import/importer.h"

#include <chrono>
#include <set>

namespace mps {

constexpr std::chrono::milliseconds pauseBetweenReads{250};

/// The length of the rows that have their end. In CSV, a line break between quotation marks ends no row.
qsizetype lengthOfWholeRows(QByteArrayView bytes, bool isCsv);

/// The files of a folder that others are still writing to.
struct IncomingFiles {
    QString folder;
    ImportOptions options;
    std::function<void(const Dataset&)> take;
    std::function<void(const std::string&)> tell;

    std::set<std::string> stamps; ///< The path, size and time of each file that has been read.

    /// Takes each file that is new or has changed, and tells of a bad one. Returns false where a file was left because
    /// it has only just been written to.
    bool read(const Job& job);
};

} // namespace mps
