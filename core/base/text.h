#pragma once

#include <cstdint>
#include <format>
#include <string>
#include <vector>

namespace mps {

std::string formattedWith(std::string_view pattern, std::format_args values);

/// std::format, compiled once: inline, it adds seconds to the build of every file that calls it.
template <typename... Values>
std::string formatted(std::format_string<const Values&...> pattern, const Values&... values) {
    return formattedWith(pattern.get(), std::make_format_args(values...));
}

/// A sentence for the user, translatable without Qt. Placeholders are `{0}`, `{1}` and so on.
class Text {
public:
    using Translator = std::string (*)(const char* source);

    /// Call once, before any thread starts.
    static void useTranslator(Translator translator);
    static Text tr(const char* source);
    /// Marks a word that is stored in English, and translated where it is shown.
    static std::string mark(const char* source) { return source; }

    template <typename... Values>
    [[nodiscard]] std::string with(const Values&... values) const {
        return formattedWith(pattern_, std::make_format_args(values...));
    }
    operator std::string() const { return pattern_; }

private:
    explicit Text(std::string pattern) : pattern_(std::move(pattern)) {}
    std::string pattern_;
};

/// While it lives, this thread's text and numbers are English whatever the user's language: files are written so.
class InEnglish {
public:
    explicit InEnglish(bool isOn = true);
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

    static bool isOn();

private:
    bool wasOn_;
};

/// Of ASCII letters only.
std::string inLowerCase(std::string text);

std::string join(const std::vector<std::string>& parts, const std::string& separator);

/// The start of a user's value, on one line and in quotation marks, for an error message.
std::string quotedExcerpt(std::string_view value, size_t longest = 60);

std::string formatBytes(double bytes);

} // namespace mps
