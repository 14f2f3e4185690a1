#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace mps {
namespace {

Text::Translator activeTranslator = nullptr;
thread_local bool isEnglish = false;

constexpr char noteStart = '\x02';
constexpr char noteEnd = '\x03';
constexpr char nextValue = '\x1f';

/// By hand, because the pattern comes from a file. Each value is used once at most, which bounds the result.
std::string filledIn(std::vector<std::string> patternAndValues) {
    const std::string pattern = Text::tr(patternAndValues.front().c_str());
    std::string sentence;
    for (size_t place = 0; place < pattern.size(); ++place) {
        const bool isPlaceholder = pattern[place] == '{' && place + 2 < pattern.size() && pattern[place + 2] == '}';
        const size_t number = isPlaceholder ? static_cast<size_t>(pattern[place + 1] - '0') + 1 : 0;
        if (number > 0 && number < patternAndValues.size()) {
            sentence += std::exchange(patternAndValues[number], {});
            place += 2;
        } else {
            sentence += pattern[place];
        }
    }
    return sentence;
}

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
    return {source, activeTranslator ? activeTranslator(source) : source};
}

Note Note::of(std::string_view pattern, const std::vector<Note>& values) {
    std::string stored = noteStart + std::string(pattern);
    for (const Note& value : values) {
        std::string own = value.stored;
        if (!own.starts_with(noteStart) || !own.ends_with(noteEnd))
            std::erase_if(own, [](char byte) { return byte == noteStart || byte == nextValue || byte == noteEnd; });
        stored += nextValue + own;
    }
    return {stored + noteEnd};
}

std::string Note::shown() const {
    // For each note that is open, its pattern and its values so far. The first entry gathers the result.
    std::vector<std::vector<std::string>> open{{""}};
    for (const char byte : stored) {
        if (byte == noteStart) {
            open.push_back({""});
        } else if (byte == nextValue && open.size() > 1) {
            open.back().emplace_back();
        } else if (byte == noteEnd && open.size() > 1) {
            const std::string sentence = filledIn(open.back());
            open.pop_back();
            open.back().back() += sentence;
        } else {
            open.back().back() += byte;
        }
    }
    return open.front().front();
}

std::vector<std::string> shown(const std::vector<Note>& notes) {
    std::vector<std::string> sentences;
    std::ranges::transform(notes, std::back_inserter(sentences), &Note::shown);
    return sentences;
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
