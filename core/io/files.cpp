#include "core/io/files.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/limits.h"

#include <QFileInfo>
#include <QSaveFile>

namespace mps {

void openForReading(QFile& file) {
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Text::tr("{0} cannot be opened: {1}.")
                             .with(file.fileName().toStdString(), file.errorString().toStdString()));
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    openForReading(file);
    if (file.size() > maximumFileBytes)
        throw InputError(Text::tr("{0} is larger than the limit of {1}.")
                             .with(QFileInfo(path).fileName().toStdString(), formatBytes(maximumFileBytes)));
    // With room behind it, simdjson parses it where it lies.
    constexpr qsizetype spareBytes = 64;
    QByteArray bytes;
    bytes.reserve(file.size() + spareBytes);
    bytes.resize(file.size());
    bytes.resize(std::max<qint64>(file.read(bytes.data(), bytes.size()), 0));
    return bytes.append(file.readAll());
}

void writeFileAtomically(const QString& path, const QByteArray& content) {
    writeFileAtomically(path, [&](QIODevice& file) { return file.write(content) == content.size(); });
}

void writeFileAtomically(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || !file.commit())
        failToWrite(path);
}

std::string causeOfFailedCall() {
    return std::generic_category().message(errno);
}

void failToWrite(const QString& path, const std::string& cause) {
    const InEnglish faultsAreForTheUser(false);
    throw InputError(Text::tr("{0} cannot be written: {1}.").with(path.toStdString(), cause));
}

} // namespace mps
