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
/// The same for content that is written bit by bit. `write` says whether all of it went in.
void writeFileAtomically(const QString& path, const std::function<bool(QIODevice&)>& write);

/// In the system's words, such as "No space left on device". Qt and the streams lose that on the way.
std::string causeOfFailedCall();
[[noreturn]] void failToWrite(const QString& path, const std::string& cause = causeOfFailedCall());

} // namespace mps
