#include "core/io/decoding.h"

#include "core/base/text.h"

#include <QStringDecoder>

namespace mps {
namespace {

const char* markedEncodingOf(const InputFile& file) {
    return QStringConverter::nameForEncoding(
        QStringConverter::encodingForData(file.bytes).value_or(QStringConverter::Utf8));
}

QByteArray toUtf8(const InputFile& file, const std::string& encoding) {
    QStringDecoder decoder(encoding);
    if (!decoder.isValid())
        throw InputError(Text::tr("{0} is not an encoding. Give one such as UTF-8, UTF-16LE or windows-1252.")
                             .with(quotedExcerpt(encoding)));
    const QString text = decoder(file.bytes);
    if (decoder.hasError() || text.left(64).contains(QChar::Null))
        throw WrongEncoding(Text::tr("{0}, line {1}: this is not {2} text.")
                                .with(file.name,
                                      QStringView(text)
                                              .left(std::max<qsizetype>(text.indexOf(QChar::ReplacementCharacter), 0))
                                              .count(u'\n') +
                                          1,
                                      encoding));
    return text.toUtf8();
}

/// In one pass, as a file may have gigabytes.
void unifyLineEnds(QByteArray& text) {
    char* const start = text.data();
    char* const end = start + text.size();
    char* written = start;
    for (char* read = start; read < end;) {
        char* const carriageReturn = std::find(read, end, '\r');
        written = std::copy(read, carriageReturn, written);
        read = std::find_if(carriageReturn, end, [](char byte) { return byte != '\r'; });
        if (read == end || *read != '\n')
            written = std::fill_n(written, read - carriageReturn, '\n');
    }
    text.truncate(written - start);
}

} // namespace

QByteArray decodeText(const InputFile& file, const std::string& encoding) {
    const bool isPlain = encoding.empty() && !QStringConverter::encodingForData(file.bytes) &&
                         !file.bytes.left(64).contains('\0') && file.bytes.isValidUtf8();
    QByteArray text = isPlain ? file.bytes : toUtf8(file, encoding.empty() ? markedEncodingOf(file) : encoding);
    if (QByteArrayView(text).trimmed().isEmpty())
        throw InputError(Text::tr("{0} is empty.").with(file.name));
    if (text.contains('\r'))
        unifyLineEnds(text);
    return text;
}

QStringList firstLinesOf(const InputFile& file) {
    constexpr qsizetype bytesLookedAt = 16'384;
    QString start = QStringDecoder(markedEncodingOf(file))(QByteArrayView(file.bytes).left(bytesLookedAt));
    QStringList lines = start.replace(u'\r', u'\n').split(u'\n', Qt::SkipEmptyParts);
    if (file.bytes.size() > bytesLookedAt && lines.size() > 1)
        lines.removeLast();
    return lines;
}

} // namespace mps
