#pragma once

#include "core/io/unpack.h"

namespace mps {

struct DecodedText {
    QByteArray text;             ///< UTF-8, with \n line ends.
    std::string guessedEncoding; ///< Empty unless it had to be guessed.
};

/// With no `encoding` given, Unicode is known by its mark or its validity, and uchardet names a code page.
/// Throws InputError for a file that is empty or is not such text.
DecodedText decodeText(const InputFile& file, const std::string& encoding);

} // namespace mps
