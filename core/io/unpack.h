#pragma once

#include "core/base/job.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <vector>

namespace arrow {
class Table;
}

namespace mps {

struct InputFile {
    std::string name; ///< With its folders below what the user chose.
    QByteArray bytes;
    std::string folder;                  ///< The name of the folder that holds it.
    QString realPath;                    ///< Of the file on the disk that it came from.
    std::shared_ptr<arrow::Table> table; ///< In place of bytes, from a program that holds it in memory.

    [[nodiscard]] bool isBlank() const { return !table && QByteArrayView(bytes).trimmed().isEmpty(); }
};

bool isZip(QByteArrayView bytes);
/// A zip or tar archive, or a file packed with gzip, Zstandard, bzip2 or xz.
bool isPacked(QByteArrayView bytes);

/// The entries that are `wanted`, by their names in the archive. A packed single file has an empty name.
/// Throws InputError for a damaged archive, and for one past the limits.
std::vector<InputFile> unpack(const InputFile& packed, const std::function<bool(const std::string& name)>& wanted,
                              const Job& job);

int64_t unpackedBytesAllowed(int64_t packedBytes);
/// Throws InputError where a file of `packedBytes` may not unpack to `bytes`.
void requireUnpackedSize(const std::string& name, int64_t packedBytes, int64_t bytes);

} // namespace mps
