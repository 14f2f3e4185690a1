#include "core/io/formats/json_syntax.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>

namespace mps {
namespace {

/// 0 where these are not four hexadecimal digits after \u.
unsigned unitAt(std::string_view text) {
    unsigned unit = 0;
    return text.starts_with("\\u") && text.size() >= 6 &&
                   std::from_chars(&text[2], text.data() + 6, unit, 16).ptr == text.data() + 6
               ? unit
               : 0;
}

/// Returns the length of the escape that `rest` starts with.
size_t addEscape(std::string_view rest, std::string& json) {
    const auto isSurrogate = [](unsigned unit, unsigned first) { return unit >= first && unit < first + 0x400; };
    const unsigned unit = unitAt(rest);
    if (isSurrogate(unit, 0xD800) && isSurrogate(unitAt(rest.substr(6)), 0xDC00)) {
        json += rest.substr(0, 12);
        return 12;
    }
    if (isSurrogate(unit, 0xD800) || isSurrogate(unit, 0xDC00)) {
        json += "\\ufffd";
        return 6;
    }
    if (unsigned code = 0; rest.starts_with("\\U") && rest.size() >= 10 &&
                           std::from_chars(&rest[2], rest.data() + 10, code, 16).ec == std::errc() && code > 0xFFFF) {
        json += formatted("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10U), 0xDC00 + (code & 0x3FFU));
        return 10;
    }
    json += rest.starts_with("\\x") ? "\\u00" : rest.starts_with("\\'") ? "'" : rest.substr(0, 2);
    return std::min<size_t>(2, rest.size());
}

size_t addString(std::string_view rest, std::string& json) {
    json += '"';
    size_t place = 1;
    while (place < rest.size() && rest[place] != rest[0]) {
        if (rest[place] == '\\')
            place += addEscape(rest.substr(place), json);
        else if (const auto byte = static_cast<unsigned char>(rest[place++]); byte < ' ' || byte == '"')
            json += formatted("\\u{:04x}", static_cast<unsigned>(byte));
        else
            json += static_cast<char>(byte);
    }
    if (place == rest.size())
        return place;
    json += '"';
    return place + 1;
}

size_t addWord(std::string_view rest, std::string& json) {
    constexpr size_t digitsOf64Bits = 19;
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\n,:[]{}()'\""));
    const std::string plain = inLowerCase(std::string(word.substr(word.starts_with('-') ? 1 : 0)));
    if (plain == "nan" || plain == "infinity" || plain == "inf" || plain == "none")
        json += "null";
    else if (plain == "true" || plain == "false")
        json += plain;
    else if (plain.size() >= digitsOf64Bits && plain.find_first_not_of("0123456789") == std::string::npos)
        json.append("\"").append(word).append("\"");
    else if (word != "u") // Python 2 put it before its texts.
        json += word;
    return word.size();
}

} // namespace

std::string strictJson(std::string_view loose) {
    std::string json;
    json.reserve(loose.size());
    while (!loose.empty()) {
        const char sign = loose.front();
        if (sign == '"' || sign == '\'') {
            loose.remove_prefix(addString(loose, json));
        } else if (std::string_view(" \t\n,:[]{}()").find(sign) == std::string_view::npos) {
            loose.remove_prefix(addWord(loose, json));
        } else {
            json += sign == '(' ? '[' : sign == ')' ? ']' : sign;
            loose.remove_prefix(1);
        }
    }
    return json;
}

} // namespace mps
