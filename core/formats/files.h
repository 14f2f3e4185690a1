#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>

namespace mps {

constexpr int64_t maximumFeatureWidth = 65'536;

/// Throws InputError with the cause.
void openForReading(QFile& file);

/// Throws InputError for a file that cannot be read or is too large.
QByteArray readFile(const QString& path);

/// Replaces the file whole or not at all.
void writeFileAtomically(const QString& path, const QByteArray& content);

} // namespace mps
