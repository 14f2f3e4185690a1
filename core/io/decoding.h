#pragma once

#include "core/base/errors.h"
#include "core/io/unpack.h"

#include <QStringList>

namespace mps {

/// The bytes are no text in the encoding that was taken.
class WrongEncoding : public InputError {
public:
    using InputError::InputError;
};

/// As UTF-8, with \n line ends. With no `encoding` given, text is what its byte-order mark says, or else UTF-8. Throws
/// InputError for a file that is empty or is not such text.
QByteArray decodeText(const InputFile& file, const std::string& encoding);
/// The first whole lines, to know a format by. Bytes that are no text become U+FFFD.
QStringList firstLinesOf(const InputFile& file);

} // namespace mps
