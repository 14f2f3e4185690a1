#include "core/formats/files.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace mps {

void openForReading(QFile& file) {
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Text::tr("{0} cannot be opened: {1}.")
                             .with(file.fileName().toStdString(), file.errorString().toStdString()));
}

QByteArray readTextFile(const QString& path) {
    const std::string name = QFileInfo(path).fileName().toStdString();
    QFile file(path);
    openForReading(file);
    if (file.size() > maximumTextFileBytes)
        throw InputError(
            Text::tr("{0} is larger than the limit of {1}.").with(name, formatBytes(maximumTextFileBytes)));

    const QByteArray bytes = file.readAll();
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError())
        throw InputError(
            Text::tr("{0}, line {1}: this is not UTF-8 text. Save the file as “CSV UTF-8” and open it again.")
                .with(name, QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1));
    if (QStringView(text).trimmed().isEmpty())
        throw InputError(Text::tr("{0} is empty.").with(name));
    return text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
}

void writeFileAtomically(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        throw InputError(
            Text::tr("{0} cannot be written: {1}.").with(path.toStdString(), file.errorString().toStdString()));
}

} // namespace mps
