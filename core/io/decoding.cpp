#include "core/io/decoding.h"

#include "core/base/text.h"

#include <QStringDecoder>
#include <uchardet/uchardet.h>

#include <algorithm>
#include <memory>

namespace mps {
namespace {

/// Empty for UTF-8 with a damaged spot, which any code page would garble throughout.
std::string codePageOf(const QByteArray& bytes) {
    const QString asUtf8 = QString::fromUtf8(bytes);
    if (2 * asUtf8.count(QChar::ReplacementCharacter) <
        std::ranges::count_if(asUtf8, [](QChar unit) { return unit.unicode() > 127; }))
        return {};
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), std::min<size_t>(bytes.size(), 20'000'000));
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return name.empty() || name == "ASCII" || name == "ISO-8859-1" ? "WINDOWS-1252" : name;
}

QByteArray toUtf8(const InputFile& file, const std::string& encoding) {
    QStringDecoder decoder(encoding);
    if (!decoder.isValid())
        throw InputError(Text::tr("{0} is not an encoding. Give one such as UTF-8, UTF-16LE or windows-1252.")
                             .with(quotedExcerpt(encoding)));
    const QString text = decoder(file.bytes);
    if (decoder.hasError())
        throw InputError(Text::tr("{0}, line {1}: this is not {2} text. Mend that line, or choose the file's encoding.")
                             .with(file.name,
                                   QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1,
                                   encoding));
    return text.toUtf8();
}

} // namespace

DecodedText decodeText(const InputFile& file, const std::string& encoding) {
    DecodedText decoded{file.bytes};
    if (!encoding.empty()) {
        decoded.text = toUtf8(file, encoding);
    } else if (const auto marked = QStringConverter::encodingForData(file.bytes)) {
        decoded.text = toUtf8(file, QStringConverter::nameForEncoding(*marked));
    } else if (!file.bytes.isValidUtf8()) {
        decoded.guessedEncoding = codePageOf(file.bytes);
        decoded.text = toUtf8(file, decoded.guessedEncoding.empty() ? "UTF-8" : decoded.guessedEncoding);
    }
    if (QByteArrayView(decoded.text).trimmed().isEmpty())
        throw InputError(Text::tr("{0} is empty.").with(file.name));
    if (decoded.text.left(64).contains('\0'))
        throw InputError(Text::tr("{0} is not text, or it is UTF-16 without a byte-order mark. In that case choose the "
                                  "encoding UTF-16LE or UTF-16BE.")
                             .with(file.name));
    if (decoded.text.contains('\r'))
        decoded.text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    return decoded;
}

} // namespace mps
