#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>

namespace mps {

constexpr int64_t maximumTextFileBytes = 2'000'000'000;

constexpr int64_t maximumFeatureWidth = 65'536;

/// Throws InputError with the cause.
void openForReading(QFile& file);

/// A text file as UTF-8 with \n line ends. It is read as UTF-8 unless a byte-order mark says otherwise.
/// Throws InputError for a file that is missing, empty, too large or not such text.
QByteArray readTextFile(const QString& path);

/// Replaces the file whole or not at all.
void writeFileAtomically(const QString& path, const QByteArray& content);

} // namespace mps
