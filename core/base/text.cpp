#include "core/base/text.h"

#include <utility>

namespace mps {
namespace {

Text::Translator activeTranslator = nullptr;
thread_local bool isEnglish = false;

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace

std::string formattedWith(std::string_view pattern, std::format_args values) {
    return std::vformat(pattern, values);
}

void Text::useTranslator(Translator translator) {
    activeTranslator = translator;
}

Text Text::tr(const char* source) {
    return Text(activeTranslator ? activeTranslator(source) : source);
}

InEnglish::InEnglish(bool isOn) : wasOn_(std::exchange(isEnglish, isOn)) {}

InEnglish::~InEnglish() {
    isEnglish = wasOn_;
}

bool InEnglish::isOn() {
    return isEnglish;
}

std::string inLowerCase(std::string text) {
    for (char& byte : text)
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    return text;
}

std::string join(const std::vector<std::string>& parts, const std::string& separator) {
    std::string joined;
    for (size_t i = 0; i < parts.size(); ++i)
        joined += (i > 0 ? separator : "") + parts[i];
    return joined;
}

std::string quotedExcerpt(std::string_view value, size_t longest) {
    size_t length = std::min(value.size(), longest);
    while (length < value.size() && continuesCharacter(value[length]))
        ++length;
    std::string excerpt(value.substr(0, length));
    for (char& byte : excerpt)
        if (static_cast<unsigned char>(byte) < ' ')
            byte = ' ';
    return "“" + excerpt + (length < value.size() ? "…”" : "”");
}

std::string formatBytes(double bytes) {
    return bytes < 1e9 ? Text::tr("{0:.0f} MB").with(bytes / 1e6) : Text::tr("{0:.1f} GB").with(bytes / 1e9);
}

} // namespace mps
