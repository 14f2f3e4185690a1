#include "core/data/folding.h"

#include "core/base/text.h"

#include <unicode/normalizer2.h>

#include <algorithm>
#include <stdexcept>

namespace mps {
namespace {

/// 0 for a character to drop.
char16_t plainLetter(char16_t letter) {
    if (letter == u'\u0640' || (letter >= u'\u064B' && letter <= u'\u0652')) // Elongation and vowel marks.
        return 0;
    if (letter == u'\u0622' || letter == u'\u0623' || letter == u'\u0625') // Alef with hamza or madda.
        return u'\u0627';
    if (letter == u'\u0649')
        return u'\u064A';
    if (letter == u'\u0629')
        return u'\u0647';
    return letter == u'’' ? u'\'' : letter;
}

} // namespace

std::string fold(std::string_view text) {
    const auto isPlain = [](char byte) { return byte >= ' ' && byte < '\x7F'; };
    if (std::ranges::all_of(text, isPlain) && !text.starts_with(' ') && !text.ends_with(' '))
        return inLowerCase(std::string(text));
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKCCasefoldInstance(status);
    if (U_FAILURE(status))
        throw std::runtime_error(u_errorName(status));
    icu::UnicodeString plain;
    for (const char16_t unit : normaliser->normalize(icu::UnicodeString::fromUTF8(text), status))
        if (const char16_t letter = plainLetter(unit))
            plain.append(letter);
    std::string utf8;
    return plain.trim().toUTF8String(utf8);
}

std::string nodeKey(std::string_view name) {
    std::string key = fold(name);
    key.erase(0, key.find_first_not_of("@#"));
    return key;
}

} // namespace mps
